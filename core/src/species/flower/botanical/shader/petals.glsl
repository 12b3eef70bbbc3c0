// A petal's bearing depends only on how far along and across it a point is. So a pixel's bearing cuts
// a curve out of each petal, and what is left to find is where that curve has the pixel's radius.
struct evo_Petal {
	int stations;
	// Length, fold, clearance and ripples.
	vec4 bend;
	// The ring's layer, cover, half width, and where its petals' crowns begin.
	vec4 ring;
	// Bearing, shortening, tint and the ripples' phase.
	vec4 quirks;
	// How far its tip is lifted, and whether it lies over (1), under (-1) or like a tile (0).
	vec2 lie;
};

evo_Petal evo_petal(int number) {
	int ring = number / evo_petals_in_ring;
	uvec4 row = evo_quirks[number];
	return evo_Petal(ring * (evo_segments + 1), evo_bends[ring], evo_layers[ring], evo_low(row), evo_high(row).xy);
}

// The bowl's radius, height and normal. In `shape`: the turns to the side, how shortening changes those,
// and then the crown and the columns' lengths, for which `share` runs across the petal instead.
void evo_station(int first, float share, out vec4 bowl, out vec4 shape) {
	float position = share * float(evo_segments);
	int index = clamp(int(position), 0, evo_segments - 1);
	uvec4 from = evo_stations[first + index];
	uvec4 to = evo_stations[first + index + 1];
	bowl = mix(evo_low(from), evo_low(to), position - float(index));
	shape = mix(evo_high(from), evo_high(to), position - float(index));
}

// Radius and height without ripples or relief, then the side from -1 to 1, and the half width.
vec4 evo_roughly(evo_Petal petal, vec4 bowl, vec4 shape, float along, float turns) {
	float widest = max(shape.x + shape.y * (petal.quirks.y - evo_shortening), 0.001);
	float side = clamp(turns / widest, -1.3, 1.3);
	float half_width = widest * 6.2831853 * bowl.x;
	float raised = petal.lie.y * petal.lie.y > 0.5 ? petal.lie.y : side;
	float lift = half_width * (petal.bend.y * (side * side - 0.4) + petal.bend.z * raised)
		+ petal.lie.x * along * along * petal.bend.x;
	return vec4(bowl.xy + bowl.zw * lift, turns / widest, half_width);
}

// Radius, height, and a measure that is positive inside the outline. `place` is the point on the skin.
vec3 evo_surface(evo_Petal petal, float along, float turns, out vec2 place) {
	vec4 bowl;
	vec4 shape;
	evo_station(petal.stations, along, bowl, shape);
	vec4 rough = evo_roughly(petal, bowl, shape, along, turns);
	float side = abs(rough.z);
	float unshortened = along / petal.quirks.y;
	float crown = max(unshortened - petal.ring.w, 0.0) / (1.0 - petal.ring.w);
	vec4 unused;
	evo_station(petal.stations, crown / (crown + side + 1e-6), unused, shape);
	float inside = min(1.0 - 4.0 * shape.z * (crown + side), 8.0 * along);

	side = min(side, 1.0);
	evo_station(petal.stations, 1.0 - sqrt(1.0 - side), unused, shape);
	place = vec2(side * sign(turns), clamp(unshortened / shape.w, 0.0, 1.0));
	float relief = evo_ridges(1.5 * place.y - 0.75, evo_smooth_abs(side) - 0.5, petal.ring.x);
	float ripple = evo_sin(petal.bend.w * place.x + 0.9 * along + petal.quirks.w) * place.y * place.y;
	float lift = min(rough.w, 0.3 * petal.bend.x)
		* (0.11 * evo_ruffle * ripple + 0.09 * evo_squash(relief * evo_relief.x + evo_relief.y) * along);
	return vec3(rough.xy + bowl.zw * lift, inside);
}

// Refines a guess at `along` and stacks the petal. `missed` is 0 if the curve crosses the pixel's radius,
// or else the sign of its miss, and `slope` is its rough gain in radius. `polar` is that radius and the
// turns from the midrib. Returns the height below which the petal hides everything and its shade.
float evo_meet(inout evo_Stack stack, evo_Petal petal, int number, vec2 polar, float along, float missed, float slope, vec2 sunward, float pixel) {
	float aside = (polar.y < 0.0 ? -0.002 : 0.002) / polar.x;
	vec3 here = vec3(0.0);
	vec3 by_along = vec3(1.0);
	vec3 by_side = vec3(0.0);
	// A loop, so that drivers compile the surface once.
	for (int probe = 0; probe < 4; probe++) {
		vec2 place;
		vec3 found = evo_surface(petal, along + (probe == 1 ? 0.03 : 0.0), polar.y + (probe == 3 ? aside / 6.2831853 : 0.0), place);
		if (probe == 1) {
			by_along = (found - here) / 0.03;
			// A ripple on a steep petal must not send the step the wrong way.
			float way = slope < 0.0 ? -1.0 : 1.0;
			by_along.x = way * max(way * by_along.x, max(0.6 * abs(slope), 0.15 * petal.bend.x));
			along += missed == 0.0 ? clamp((polar.x - here.x) / by_along.x, -0.08, 0.08) : 0.0;
		} else if (probe == 3) {
			by_side = (found - here) / (aside * polar.x);
		} else {
			here = found;
		}
	}
	float rest = missed == 0.0 ? clamp((polar.x - here.x) / by_along.x, -0.03, 0.03) : 0.0;
	here += by_along * rest;
	vec3 outwards = by_along / by_along.x;
	vec3 round_the_head = by_side - outwards * by_side.x;
	vec2 inwards = vec2(outwards.z, round_the_head.z);
	float steepness = length(inwards) + 1e-4;
	float inside = here.z / steepness;
	if (missed != 0.0) {
		inside = min(min(inside, 0.0) - missed * (here.x - polar.x), 0.5 * inside);
	}
	evo_cover(stack, number, vec4(here.y, clamp(0.5 + inside / pixel, 0.0, 1.0), along + rest, polar.y));
	vec2 climb = vec2(outwards.y, round_the_head.y);
	// Beyond its edge, a petal shades from the height of that edge.
	float rise = dot(clamp(climb, -3.0, 3.0), sunward) + min(inside, 0.0) * clamp(-dot(climb, inwards) / steepness, 0.0, 3.0);
	evo_overshadow(stack, here.y + rise, evo_blurred(inside + dot(inwards, sunward) / steepness));
	return inside > 2.0 * max(evo_blur, pixel) ? here.y : -9.0;
}

void evo_stack_petals(inout evo_Stack stack, vec2 point, float pixel) {
	float radius = max(length(point), 0.002);
	float bearing = evo_angle(-point.y, point.x);
	vec2 sunward = vec2(dot(evo_sunward, point), dot(evo_sunward, vec2(-point.y, point.x))) * evo_blur / radius;
	float margin = max(3.0 * evo_blur, pixel);
	float hidden = -9.0;
	// From the inner ring outwards, since that hides the most. Rings may still cut through each other.
	for (int ring = evo_ring_count - 1; ring >= 0; ring--) {
		// Its first petal's bearing, its reach and its widest turns.
		vec3 bounds = evo_bounds[ring];
		if (radius > bounds.y + margin) {
			continue;
		}
		int nearest = int(floor(fract(bearing - bounds.x) * float(evo_petals_in_ring) + 0.5)) + evo_petals_in_ring;
		for (int next = -1; next <= 1; next++) {
			int number = ring * evo_petals_in_ring + (nearest + next) % evo_petals_in_ring;
			evo_Petal petal = evo_petal(number);
			float turns = fract(bearing - petal.quirks.x + 0.5) - 0.5;
			if ((abs(turns) - bounds.z) * 6.2831853 * radius > margin) {
				continue;
			}
			// A petal that curls over is crossed twice. One that is never crossed may still cast shade.
			vec3 before = vec3(0.0);
			vec3 closest = vec3(9.0, 0.0, 0.0);
			bool crossed = false;
			for (int stride = 0; stride <= 9; stride++) {
				vec3 guess = closest;
				float slope = 0.0;
				float top = 9.0;
				bool is_due = !crossed && abs(closest.x) < margin;
				if (stride < 9) {
					float along = float(stride) / 8.0;
					uvec4 row = evo_stations[petal.stations + stride * (evo_segments / 8)];
					vec4 rough = evo_roughly(petal, evo_low(row), evo_high(row), along, turns);
					// How far it misses the pixel's radius, how far beside the petal the pixel is, and its height.
					vec3 now = vec3(rough.x - radius, (abs(rough.z) - 1.0) * rough.w, rough.y);
					is_due = stride > 0 && (now.x < 0.0) != (before.x < 0.0);
					crossed = crossed || is_due;
					guess = vec3(0.0, is_due ? along - now.x / (now.x - before.x) / 8.0 : 0.0, min(now.y, before.y));
					closest = abs(now.x) < abs(closest.x) ? vec3(now.x, along, now.y) : closest;
					slope = 8.0 * (now.x - before.x);
					top = max(now.z, before.z) + 0.02;
					before = now;
				}
				if (is_due && top > hidden && guess.z < 1.5 * margin) {
					hidden = max(hidden, evo_meet(stack, petal, number, vec2(radius, turns), guess.y, sign(guess.x), slope, sunward, pixel));
				}
			}
		}
	}
}

vec3 evo_petal_color(int number, float along, float turns, float pixel, out vec3 normal) {
	evo_Petal petal = evo_petal(number);
	float half_width = petal.ring.z * petal.bend.x;
	float aside = 0.04 / float(evo_petals_in_ring);
	vec3 forwards = vec3(0.0);
	vec3 sideways = vec3(0.0);
	vec2 place = vec2(0.0);
	// Ahead, behind, to either side, and last the point itself.
	for (int probe = 0; probe < 5; probe++) {
		float way = probe == 4 ? 0.0 : 1.0 - 2.0 * float(probe & 1);
		vec2 shift = probe < 2 ? vec2(way, 0.0) : vec2(0.0, way);
		float bearing = turns + aside * shift.y;
		vec3 found = evo_surface(petal, along + 0.04 * shift.x, bearing, place);
		bearing += petal.quirks.x;
		vec3 position = vec3(found.x * evo_sin(bearing), -found.x * evo_cos(bearing), found.y);
		forwards += shift.x * position;
		sideways += shift.y * position;
	}
	normal = cross(forwards, sideways);
	return petal.quirks.z * evo_skin(abs(place), petal.ring.xyz, pixel / half_width);
}

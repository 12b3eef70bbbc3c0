use evoforge::{Color, PotStyle, Style};

#[test]
fn every_pot_stands_on_the_origin_with_soil_under_its_rim() {
    let style = Style::new().with("scale", 2.0).unwrap();
    for &pot in PotStyle::ALL {
        let (mesh, soil) = (pot.to_mesh(&style), pot.soil_point(&style));
        assert_eq!(mesh.parts.iter().map(|part| part.name).collect::<Vec<_>>(), PotStyle::PARTS);
        assert_eq!([mesh.normals.len(), mesh.colors.len()], [mesh.positions.len(); 2]);
        let [low, high] = mesh.bounds();
        assert!(low[1].abs() < 1e-6 && (low[0] + high[0]).abs() < 1e-3, "{pot:?} is centred");
        assert!((0.7..0.9).contains(&(high[0] - low[0])), "{pot:?} follows the scale");
        assert!(soil[1] < high[1] && mesh.volume() > 0.0, "{pot:?} faces outwards");
        let vertices = || mesh.indices[mesh.parts[1].indices.clone()].iter().map(|&v| v as usize);
        assert!(vertices().any(|v| mesh.positions[v] == soil), "{pot:?} has soil at its point");
        assert!(vertices().all(|v| mesh.normals[v][1] > 0.3), "{pot:?} has soil that faces up");
    }
}

#[test]
fn water_darkens_the_soil_at_the_anchor_and_nothing_below() {
    for &pot in PotStyle::ALL {
        let [dry, wet] = [false, true].map(|is_wet| pot.to_image(&Style::new(), is_wet));
        let [x, y] = dry.anchor().unwrap();
        assert!(x.abs_diff(dry.width() / 2) <= 1 && y < dry.height() / 2, "{pot:?}");
        assert!(dry.pixel(x, y).a == 255 && wet.pixel(x, y).r + 20 < dry.pixel(x, y).r, "{pot:?}");
        let lower_half = dry.pixels().len() / 2..;
        assert!(dry.pixels()[lower_half.clone()] == wet.pixels()[lower_half], "{pot:?}");
    }
}

#[test]
fn pots_keep_to_a_palette_at_any_size() {
    let allowed = [Color::rgb(0x33, 0x22, 0x11), Color::rgb(0xdd, 0xaa, 0x88)];
    for (pot, size) in PotStyle::ALL.iter().zip([1, 16, 48, 300]) {
        let style = Style::new().with("palette", "#321,#da8").unwrap().with("size", size).unwrap();
        let image = pot.to_image(&style, false);
        assert!(image.pixels().iter().all(|pixel| pixel.a == 0 || allowed.contains(pixel)));
        assert!(image.anchor().unwrap().iter().all(|&at| at < image.width()));
        assert!(pot.to_mesh(&style).colors.iter().all(|color| allowed.contains(color)));
    }
}

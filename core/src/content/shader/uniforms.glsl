/** How much it moves. At 0 it is the still picture. */
uniform float motion : hint_range(0.0, 1.0) = 0.0;
/** Loops each second. Set it to 0 to drive the motion through [code]phase[/code] alone. */
uniform float speed : hint_range(0.0, 2.0) = 0.2;
/** Where in its loop the motion starts. */
uniform float phase : hint_range(0.0, 1.0) = 0.0;
/** From furled to fully open. */ // bloom
uniform float opening : hint_range(0.0, 1.0) = 1.0; // bloom

-- Only what every release must give alike: no offspring's key, and no exact measure.
title, name, seed, power = "Zoë\039s", "zoes", "18446744073709551615", 10
sword("my sword", 70, "evo")
icon("icons/sword_604cdbf4c1.png", "sword_604cdbf4c1.png", 16, 16)
rock(-1, 3, 1)
part("body", "rocks/artefact_a112d47b35_body.png")
house(0, 2, "")
house(1, 0, "building_023a48104e")
house(1, 0, "building_023a48104e")
tower(3, true, true, true)

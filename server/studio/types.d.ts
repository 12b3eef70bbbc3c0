// What the server sends. Its OpenAPI document has the same shapes.

export type Selection = "picks" | "good_or_bad" | "stars" | "slider";

export interface Specimen {
  id: string;
  species: string;
  code: string;
  generation: number;
  traits: Record<string, string | number>;
  /** The id of the photo that a texture is grown over. */
  photo?: string | null;
}

export interface Bench {
  version: number;
  generation: number;
  selection: Selection;
  strength: number;
  can_undo: boolean;
  can_redo: boolean;
  photo: string | null;
  places: { specimen: Specimen; picked: boolean; rating: number | null }[];
}

export interface Score {
  votes: number;
  average: number | null;
}

export interface RoomDoor {
  id: string;
  name: string;
  round: number;
  cover: Specimen;
}

export interface Room extends Omit<RoomDoor, "cover"> {
  quorum: number;
  voters: number;
  places: (Score & { specimen: Specimen; own: number | null })[];
}

export interface Exhibit extends Score {
  specimen: Specimen;
  room: string;
  room_name: string;
}

export interface Catalogue {
  species: { name: string; summary: string; solid: boolean; formats: string[] }[];
  templates: { name: string; title: string; summary: string; ready: boolean; playable: boolean }[];
  /** Empty unless this page may install mods. */
  tracks: string[];
  photo_side: number;
  set_size: number;
}

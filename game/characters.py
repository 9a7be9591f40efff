"""The characters who play for the computer."""

LEVEL_OF: dict[str, str] = {
    **dict.fromkeys(("nico", "vale", "tomi", "cami"), "easy"),
    **dict.fromkeys(("rosa", "pancho", "ines", "lucho"), "normal"),
    **dict.fromkeys(("carmen", "efrain", "chela", "ramon"), "hard"),
}

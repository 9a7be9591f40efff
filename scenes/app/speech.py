"""Which language the screen speaks, and which country's words."""

from scenes.games import FRONT_ENDS
from scenes.system import language
from scenes.system.settings import Settings, SettingsFile


class Speech:
    """A country picked in the settings comes first, then that of the rules in play, then the player's own.

    The player's own holds for the menus and for rules of no country, so that tú and vos do not take turns.
    """

    def __init__(self, settings: Settings, file: SettingsFile) -> None:
        self._language = language.system_language() if settings.language == "system" else settings.language
        self._picked, self._country, self._file = settings.region, language.system_country(), file

    def follow(self, in_play: str) -> None:
        """`in_play` is the country of the rules on the screen, if any."""
        region = (in_play or self._home()) if self._picked == "auto" else self._picked
        language.speak(self._language, region if region in language.REGIONS else "")

    def _home(self) -> str:
        """The system's country, or else one whose rules were left chosen in a set-up."""
        if self._country in language.REGIONS:
            return self._country
        chosen = set()
        for front in FRONT_ENDS.values():
            setup, presets = self._file.last_read(f"{front.name}_setup"), front.words.rules.presets
            if isinstance(setup, dict) and (preset := presets.get(str(setup.get("preset")))):
                chosen.add(preset.region)
        return next((region for region in language.REGIONS if region in chosen), "")

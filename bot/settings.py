"""What the host configures, from the environment or a `.env` file."""

import re
from pathlib import Path
from typing import Literal

from pydantic import (
    Field,
    HttpUrl,
    NonNegativeInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import HostError
from bot.store.shards import Shards
from engine.content.decoding import read_text

_ENV_FILE = Path(".env")
_RANGE = re.compile(r"([0-9]{1,5})(?: ?- ?([0-9]{1,5}))?")
# Discord takes no longer address on a button.
_LONGEST_LINK = 512
_DOMAIN = re.compile(r"([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+")


class BadSetting(HostError):
    """The message is for the host. It never has a value in it, since any might be the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=_ENV_FILE,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    rushlight_database: Path = Path("rushlight.db")
    rushlight_log_level: Literal["debug", "info", "warning", "error"] = "info"
    rushlight_privacy_url: str = ""  # where the host has published their privacy policy

    rushlight_shard_count: int = Field(1, ge=1, le=10_000)
    rushlight_shards: str = ""  # this process's, like 0-3; by default all

    # For each of these, 0 is no limit.
    rushlight_user_actions: NonNegativeInt = 600  # in five minutes
    rushlight_server_actions: NonNegativeInt = 4000
    rushlight_user_jobs: NonNegativeInt = 60  # uploads, exports and new games, in an hour
    rushlight_server_jobs: NonNegativeInt = 300
    rushlight_user_games: NonNegativeInt = 25  # running at once
    rushlight_server_games: NonNegativeInt = 250
    rushlight_user_megabytes: NonNegativeInt = 500
    rushlight_server_megabytes: NonNegativeInt = 2000

    rushlight_narrator_url: HttpUrl | None = None
    rushlight_narrator_model: str = Field("", max_length=100, validate_default=True)
    rushlight_narrator_key: SecretStr = SecretStr("")
    rushlight_narrator_seconds: float = Field(10, gt=0, le=120)  # for one `/do`
    rushlight_narrator_calls: NonNegativeInt = 1000  # in a day
    rushlight_narrator_server_calls: NonNegativeInt = 250

    @field_validator("rushlight_narrator_key", "rushlight_narrator_model")
    @classmethod
    def _is_not_the_token(cls, typed: SecretStr | str, known: ValidationInfo) -> SecretStr | str:
        """A key is sent to the model's owner, and a model's name is shown to every table."""
        secret = typed if isinstance(typed, SecretStr) else SecretStr(typed)
        if secret == known.data.get("discord_token"):
            raise ValueError("it is the bot's Discord token, which must go nowhere else")
        return typed

    @field_validator("rushlight_narrator_model")
    @classmethod
    def _named_if_needed(cls, typed: str, known: ValidationInfo) -> str:
        if known.data.get("rushlight_narrator_url") and not typed.strip():
            raise ValueError("name the model, since RUSHLIGHT_NARRATOR_URL is set")
        return typed.strip()

    @field_validator("rushlight_log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.strip().lower()

    @field_validator("rushlight_privacy_url")
    @classmethod
    def _fit_for_a_button(cls, typed: str) -> str:
        """Discord would refuse the whole of `/help` for the sake of one bad link."""
        return _read_link(typed.strip()) if typed.strip() else ""

    @field_validator("rushlight_shards")
    @classmethod
    def _within_the_count(cls, typed: str, known: ValidationInfo) -> str:
        if count := known.data.get("rushlight_shard_count"):
            _read_shards(typed, count)
        return typed

    @property
    def token(self) -> str:
        """Blank if there is none."""
        pasted = self.discord_token.get_secret_value() if self.discord_token else ""
        return pasted.strip().removeprefix("Bot ")

    @property
    def shards(self) -> Shards:
        return _read_shards(self.rushlight_shards, self.rushlight_shard_count)


def _read_link(typed: str) -> str:
    """Gives it as a browser would send it, with spaces and accents encoded."""
    wrong = ValueError(
        "give an address that starts with https:// and a domain's name,"
        f" with no password and at most {_LONGEST_LINK} characters"
    )
    try:
        link = HttpUrl(typed)
    except ValidationError:
        raise wrong from None
    public = _DOMAIN.fullmatch(link.host or "") and not (link.username or link.password)
    if not public or link.scheme != "https" or len(str(link)) > _LONGEST_LINK:
        raise wrong
    return str(link)


def _read_shards(typed: str, count: int) -> Shards:
    if not typed.strip():
        return Shards(count, 0, count - 1)
    match = _RANGE.fullmatch(typed.strip())
    if not (match and int(match[1]) <= int(match[2] or match[1]) < count):
        raise ValueError(
            f"give one shard or a range of them within 0-{count - 1},"
            f" since RUSHLIGHT_SHARD_COUNT is {count}"
        )
    return Shards(count, int(match[1]), int(match[2] or match[1]))


def privacy_trouble(settings: Settings, *, public: bool) -> str:
    """A sentence with the remedy, or nothing. `public` is the application's Public Bot switch."""
    if public and not settings.rushlight_privacy_url:
        return (
            "Anyone can add this bot, and it has no privacy policy that names you. Publish "
            "docs/privacy.md and set RUSHLIGHT_PRIVACY_URL, or turn Public Bot off."
        )
    return ""


def _env_file_encoding() -> str:
    """Notepad may add a byte-order mark, and PowerShell's `>` writes UTF-16."""
    # A pipe can be read only once, so it is taken to be UTF-8, as is whatever is not recognised.
    reading = read_text(_ENV_FILE.read_bytes()) if _ENV_FILE.is_file() else None
    if reading is None or reading.encoding == "utf_8":
        return "utf_8_sig"
    return reading.encoding


def load_settings() -> Settings:
    try:
        return Settings(_env_file_encoding=_env_file_encoding())
    except UnicodeDecodeError:
        faults = ["The .env file is not text in an encoding that I can read. Save it as UTF-8."]
    except OSError as error:
        faults = [f"Cannot read the .env file: {error.strerror}."]
    except ValidationError as error:
        faults = [
            f"{str(fault['loc'][0]).upper()} is wrong: "
            + fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            + "."
            for fault in error.errors()
        ]
    # Raised out here, so that it is not chained to an error that holds the file's contents.
    raise BadSetting("\n".join(faults))

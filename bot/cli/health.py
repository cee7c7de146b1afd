"""rushlight health"""

from bot.cli import fail
from bot.health import diagnose, report_file
from bot.settings import BadSetting, load_settings


def main() -> int:
    try:
        settings = load_settings()
    except BadSetting as error:
        return fail(str(error))
    if trouble := diagnose(report_file(settings.rushlight_database, settings.shards)):
        return fail(trouble)
    print("The bot is connected and answering.")
    return 0

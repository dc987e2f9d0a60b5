"""The daily deal: starting it, its result beside master's, and the calendar."""

from gin.web.app import App
from gin.web.features.daily.dialog import DailyDialog
from gin.web.features.daily.master_score import MasterScore
from gin.web.features.daily.starter import DailyStarter


def mount(app: App) -> None:
    master_score = MasterScore(app)
    dialog = DailyDialog(app, master_score)
    starter = DailyStarter(app, dialog)
    app.actions.add(
        {
            "daily.play": lambda _: starter.play(),
            "daily.practise": lambda _: starter.practise(),
            "daily.leave": lambda _: starter.leave(),
            "daily.open": lambda _: dialog.open(),
            "daily.seated": lambda _: dialog.refresh(),
            "daily.month": lambda button: dialog.turn_month(int(button.value)),
            "daily.share": lambda _: dialog.share(),
        }
    )

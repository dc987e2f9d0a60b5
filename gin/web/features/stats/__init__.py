"""The statistics dialog, with the rating, the history of matches and the backup."""

from gin.web.app import App
from gin.web.features.stats.backup_page import BackupPage
from gin.web.features.stats.chooser import Chooser
from gin.web.features.stats.dialog import StatsDialog
from gin.web.features.stats.listing import MatchList
from gin.web.features.stats.rating import RatingPage


def mount(app: App) -> Chooser:
    chooser = Chooser(app)
    rating, matches, backup = RatingPage(app), MatchList(app), BackupPage(app)
    dialog = StatsDialog(app, rating, matches, backup)
    for portrait in app.dom.by_id("stats-opponents").querySelectorAll("[data-level]"):
        portrait.src = app.bundles.url(f"static/characters/{portrait.dataset.level}.svg")
    app.actions.add(
        {
            "stats.open": lambda _: dialog.open(),
            "stats.show": lambda _: dialog.draw(),
            "stats.backup-page": lambda _: dialog.open("backup"),
            "stats.rating": lambda _: dialog.open("rating"),
            "stats.example": rating.show_example,
            "stats.backup": lambda _: dialog.back_up(),
            "stats.private-backup": lambda _: backup.download(private=True),
            "stats.link-file": lambda _: backup.run(backup.automatic.start),
            "stats.unlink-file": lambda _: backup.run(backup.automatic.stop),
            "stats.update-file": lambda _: backup.automatic.update(),
            "stats.install": lambda _: backup.install(),
            "stats.pick": lambda _: app.dom.by_id("backup-file").click(),
            "stats.restore": backup.restore,
            "stats.erase": lambda _: backup.erase(everything=False),
            "stats.erase-all": lambda _: backup.erase(everything=True),
            "stats.continue": lambda button: matches.continue_match(button.value),
            "stats.abandon": lambda button: dialog.delete(button.value),
            "stats.turn": lambda button: matches.turn(int(button.value)),
            "stats.leaf": lambda button: chooser.turn(int(button.value)),
            "stats.export": lambda button: matches.export(button.value),
            "stats.review": lambda button: matches.review(button.value),
            "stats.download": lambda button: backup.set_aside.download(button.value),
            "stats.delete": lambda button: backup.set_aside.delete(button.value),
        }
    )
    return chooser

"""The page's entry point: builds the app from the browser's parts, and mounts its first screens."""

from gin.web.app import App
from gin.web.browser import Browser
from gin.web.features import early, home, transfer


def start(browser: Browser) -> App:
    app = App(browser)
    early.mount(app)
    transfer.mount(app)
    landing = home.mount(app)
    for button in browser.document.querySelectorAll("[data-needs-python]"):
        button.disabled = False
    for problem in app.options.problems:
        app.notices.show(problem)
    app.reminder.greet_home_screen_app()
    app.tasks.spawn(home.arrive(app, landing))
    app.tasks.spawn(browser.updates.watch(app.is_idle))
    return app

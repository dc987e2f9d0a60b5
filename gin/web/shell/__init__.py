"""What every screen uses: actions, dialogs, notices, settings, tasks and lazy loading."""

"""One folder a screen: its model, markup, style and `mount(app)`."""

"""Stores what a player has, and loses none of it. It knows neither the game nor the browser.

A `Document` declares one value, and a `Collection` any number of items. `Store.open` and
`Store.collection` read and write them, and `gin.store.backup` copies them to and from a file.
"""

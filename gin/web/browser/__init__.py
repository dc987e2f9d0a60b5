"""The browser itself: the only importers of pyscript, pyodide or js.

The rest of the page is given a `Browser`, and knows elements only by `protocols`. So it imports
under CPython, where the tests give it a stand-in.
"""

from typing import TYPE_CHECKING

# For annotations. The class itself cannot be imported outside a browser.
if TYPE_CHECKING:
    from gin.web.browser.parts import Browser as Browser
else:
    Browser = object

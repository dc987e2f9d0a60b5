"""Reads and sets a form's fields."""

from gin.web.browser.protocols import Element
from gin.web.features.settings.model import Value


def value_of(field: Element) -> Value:
    if field.type == "checkbox":
        return field.checked
    # A number field gives what is no number as empty, which would pass for "none".
    return "?" if field.validity.badInput else field.value


def put(field: Element, value: Value) -> None:
    if isinstance(value, bool):
        field.checked = value
    elif field.type == "radio":
        field.checked = field.value == value
    else:
        field.value = value

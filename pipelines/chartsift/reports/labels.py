"""The labels of columns and values, for readers."""

_LABELS = {"tia": "TIA", "copd": "COPD", "non_smoker": "Non-smoker", "non_drinker": "Non-drinker"}


def format_label(name: str) -> str:
    return _LABELS.get(name, name[:1].upper() + name[1:].replace("_", " "))

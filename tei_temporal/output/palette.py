"""Colours that colour-blind readers can tell apart, shared by the figures and the page."""

# Okabe and Ito's set, then three of Paul Tol's.
CATEGORIES = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#d55e00",
    "#332288",
    "#f0e442",
    "#882255",
    "#999933",
)
UNKNOWN = "#c8c8c8"  # for documents without a date or a value


def period_length(years: list[float]) -> int:
    """The paper's 50 years, unless that gives too few or too many colours."""
    span = max(years) - min(years) if years else 0
    if 150 <= span <= 400:
        return 50
    return next((n for n in (1, 2, 5, 10, 20, 25, 50, 100, 200) if span < 8 * n), 500)


def period_colours(number: int) -> list[str]:
    """Early is warm and light, late cool and dark, so the order survives in grey too."""
    import numpy as np  # late, since --help and many an analysis draw nothing
    from matplotlib import colormaps, colors

    return [colors.to_hex(colormaps["plasma"](share)) for share in np.linspace(0.93, 0.03, number)]

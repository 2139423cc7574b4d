import numpy as np
import pytest

from tei_temporal.backends import CHECKS, check_backend
from tei_temporal_kneser_ney import KneserNey


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("order", [1, 3, 5])
def test_contract(check, order):
    check_backend(KneserNey(), {"order": order}, [check])


def test_values_worked_on_paper():
    # In "abab", a and b each follow one character, so with D = 1/2 and three symbols
    # p(a) = p(b) = 1/4 + 1/6 = 5/12 and p(c) = 1/6. Then p(b|a) = 3/4 + 5/48, and p(c|b) = 1/12.
    backend = KneserNey()
    model = backend.train("abab", 0, {"order": 2, "discount": 0.5})
    assert np.exp(backend.score(model, "abc", 3)) == pytest.approx([5 / 12, 41 / 48, 1 / 12])

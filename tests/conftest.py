import os
import shutil
import signal

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright
from support import EXAMPLE, corpus, program

import tei_temporal as tt

# The workers of a run have a core each. A test of parallel work asks for its own jobs.
os.environ |= dict.fromkeys(["LOKY_MAX_CPU_COUNT", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
# These files take longest, so they start first, and no worker is left to wait for one at the end.
LONGEST = (
    "vscode evaluate walk headers scale analyse install lstm estimates lsp date script".split()
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
signal.signal(signal.SIGINT, signal.default_int_handler)  # which a run in the background ignores


def pytest_collection_modifyitems(items):
    places = {f"test_{name}": place for place, name in enumerate(LONGEST)}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory):
    """One for all the workers of a run."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base


@pytest.fixture(scope="session", autouse=True)
def private_cache(common_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEI_TEMPORAL_CACHE", str(common_folder / "cache"))
        patch.delenv("TEI_TEMPORAL_DEBUG", raising=False)
        yield


def analysed_once(folder, edition, **options):
    folder.mkdir(exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "results/results.json").exists():
            tt.analyse(edition, folder / "results", **options)
    return folder / "results"


@pytest.fixture(scope="session")
def example_results(common_folder):
    return analysed_once(common_folder / "example", EXAMPLE)


@pytest.fixture
def edition(tmp_path):
    """A copy of the example edition, free to be changed."""
    return shutil.copytree(EXAMPLE, tmp_path / "my edition")


@pytest.fixture(scope="session")
def clara_results(common_folder):
    return analysed_once(common_folder / "clara", corpus("st-clara"), level="facsimile")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TEI_TEMPORAL_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"no test may skip here: {report.longrepr}"
    return report


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))

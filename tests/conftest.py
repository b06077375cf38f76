"""Three lengths of run: `--quick` for scripts/test, the usual for .ci/run, and a thorough one."""

from tests.slow import THOROUGH


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: goes further into what a quicker test covers")
    config.addinivalue_line(
        "markers", "thorough: repeats others, so only HATSTAND_THOROUGH runs it"
    )
    if not (THOROUGH or config.option.markexpr):
        config.option.markexpr = "not thorough" + " and not slow" * config.option.quick

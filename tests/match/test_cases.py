from tests.games.casebook import cases_beside, run


@cases_beside(__file__)
def test_case(case):
    run(case)

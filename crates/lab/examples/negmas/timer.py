"""Times NegMAS on a task that comes as JSON on standard input. Starting Python and importing are not timed."""

import json
import sys
import time

from negmas import BoulwareTBNegotiator, LinearAdditiveUtilityFunction, SAOMechanism, make_issue, make_os
from negmas.inout import Scenario
from negmas.preferences import pareto_frontier

BEST_SCORE = 1000


def negotiate(scenario):
    """Plays one of Counteroffer's random scenarios, and returns the number of offers."""
    issues = scenario["issues"]
    space = make_os([make_issue(issue["values"]["options"], issue["name"]) for issue in issues])
    mechanism = SAOMechanism(outcome_space=space, n_steps=scenario["rounds"])
    for seat, role in enumerate(scenario["roles"]):
        values = [dict(zip(issue["values"]["options"], issue["points"][seat])) for issue in issues]
        utility = LinearAdditiveUtilityFunction(
            values,
            weights=[1 / BEST_SCORE] * len(issues),
            outcome_space=space,
            reserved_value=role["no_deal"] / BEST_SCORE,
        )
        mechanism.add(BoulwareTBNegotiator(), ufun=utility)
    if mechanism.run().has_error:
        sys.exit(mechanism.state.error_details)
    return len(mechanism.trace)


def find_frontier(folder):
    scenario = Scenario.from_genius_folder(folder, ignore_discount=True)
    points, _ = pareto_frontier(scenario.ufuns, outcomes=list(scenario.outcome_space.enumerate()))
    return len(points)


task = json.load(sys.stdin)
began = time.process_time()
sizes = [find_frontier(task["folder"])] if "folder" in task else [negotiate(each) for each in task["scenarios"]]
print(json.dumps({"seconds": (time.process_time() - began) / len(sizes), "size": sum(sizes) / len(sizes)}))

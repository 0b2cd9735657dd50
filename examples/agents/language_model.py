"""An agent with a language model, for Contract and Multi-Issue. The address and the key come from the environment.

export OPENAI_BASE_URL=http://127.0.0.1:8000/v1 OPENAI_API_KEY=none
counteroffer connect http://127.0.0.1:8080/ --name talker -- python language_model.py MODEL --voice diplomat
counteroffer match contract --agent "exec:python language_model.py MODEL" --agent linear --games 1 --set rounds=5
"""

import argparse

from counteroffer.llm import Model, Player, Voice

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays with a language model.")
    parser.add_argument("model", help="the model's name at its address")
    parser.add_argument("--voice", metavar="ID", help="this agent of ours decides, and the model only talks for it")
    options = parser.parse_args()
    model = Model(options.model)
    (Voice(model, options.voice) if options.voice else Player(model)).run()

"""The games for reinforcement learning. `docs/learning.md` describes them."""

from .multi_agent import MultiAgentEnv, env
from .policy import Policy
from .single_agent import SingleAgentEnv, gym_env
from .vector import VectorEnv, vector_env

__all__ = ["MultiAgentEnv", "Policy", "SingleAgentEnv", "VectorEnv", "env", "gym_env", "vector_env"]

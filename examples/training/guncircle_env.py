"""GunCircle as a PettingZoo parallel environment. Run this file to check it with PettingZoo's own tests."""

import json
import math
import random
import subprocess
from pathlib import Path

import numpy as np
from gymnasium.spaces import Box
from pettingzoo import ParallelEnv


class GunCircleEnv(ParallelEnv):
    """Takes the options of createMatch. An action is: walk x and y, aim x and y, fire, and use the ability."""

    metadata = {"name": "guncircle_v0", "render_modes": []}
    render_mode = None

    def __init__(self, **options):
        command = ["node", str(Path(__file__).with_name("bridge.js")), json.dumps(options)]
        self.bridge = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        start = self._receive()
        self.possible_agents = [f"agent_{seat}" for seat in range(start["agents"])]
        self.agents = []
        self.seeds = random.Random()
        self.observation_spaces = {agent: Box(-1, 1, (start["observationLength"],)) for agent in self.possible_agents}
        self.action_spaces = {agent: Box(-1, 1, (6,)) for agent in self.possible_agents}

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.seeds.seed(int(seed))
        self.agents = self.possible_agents[:]
        ticks = self._exchange([{"type": "reset", "seed": self.seeds.getrandbits(31)}])
        return self._observations(ticks), self._infos(ticks)

    def step(self, actions):
        ticks = self._exchange([self._action(actions[it]) if it in self.agents else {} for it in self.possible_agents])
        self.agents = [agent for agent, tick in ticks.items() if not tick["done"]]
        rewards = {agent: float(tick["reward"]) for agent, tick in ticks.items()}
        terminations = {agent: tick["done"] for agent, tick in ticks.items()}
        return self._observations(ticks), rewards, terminations, dict.fromkeys(ticks, False), self._infos(ticks)

    def close(self):
        self.bridge.communicate()

    def _exchange(self, messages):
        for message in messages:
            print(json.dumps(message), file=self.bridge.stdin)
        self.bridge.stdin.flush()
        ticks = {agent: self._receive() for agent in self.possible_agents}
        return {agent: ticks[agent] for agent in self.agents}

    def _receive(self):
        line = self.bridge.stdout.readline()
        if not line:
            raise RuntimeError("The simulation has stopped. Its reason is printed above.")
        return json.loads(line)

    @staticmethod
    def _action(numbers):
        x, y, aim_x, aim_y, fire, ability = map(float, numbers)
        walk = math.atan2(y, x) if math.hypot(x, y) > 0.2 else None
        return {"moveAngle": walk, "aimAngle": math.atan2(aim_y, aim_x), "isShooting": fire > 0, "useAbility": ability > 0}

    @staticmethod
    def _observations(ticks):
        return {agent: np.array(tick["observation"], dtype=np.float32) for agent, tick in ticks.items()}

    @staticmethod
    def _infos(ticks):
        return {agent: {"view": tick["view"], **tick["totals"]} for agent, tick in ticks.items()}


if __name__ == "__main__":
    from pettingzoo.test import parallel_api_test, parallel_seed_test

    parallel_api_test(GunCircleEnv(seconds=30))
    parallel_api_test(GunCircleEnv(agents=3, bots=["hard"], mode="last", seconds=60))
    parallel_seed_test(lambda: GunCircleEnv(seconds=30))

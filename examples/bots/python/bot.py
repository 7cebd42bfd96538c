"""A starter bot. Try it with: guncircle match bot.py easy --record fight.html"""

import json
import math
import random
import sys

BUILD = ["damage", "reload", "health", "regen", "speed", "bulletSpeed", "recoilControl", "crit"]
side = 1


def log(*things):
    """Standard output is only for actions. This shows in the replay."""
    print(*things, file=sys.stderr, flush=True)


def decide(view):
    global side
    me = view["self"]

    def gap(thing):
        return math.hypot(thing["x"] - me["x"], thing["y"] - me["y"])

    def angle_to(x, y):
        return math.atan2(y - me["y"], x - me["x"])

    action = {"isShooting": False, "lines": []}
    if me["upgradePoints"]:
        action["upgrade"] = next((stat for stat in BUILD if me["ranks"][stat] < 7), None)
    if me["branchOffers"]:
        action["branch"] = me["branchOffers"][0]
        log("becoming a", action["branch"])

    enemies = [player for player in view["players"] if not player["ally"]] + view["zombies"]
    target = min(enemies, key=gap, default=None)
    if target and target["canHit"]:
        # Aim where it will be when the bullet arrives, and circle it, changing sides now and then.
        flight = gap(target) / me["bulletSpeed"]
        x, y = target["x"] + target["vx"] * flight, target["y"] + target["vy"] * flight
        if random.random() < 0.2:
            side = -side
        slant = 2.2 if gap(target) < 250 else 1.2
        action["moveAngle"] = angle_to(target["x"], target["y"]) + side * slant
        action.update(aimAngle=angle_to(x, y), isShooting=True, lines=[[me["x"], me["y"], x, y]])
        return action

    # Ask the way to an enemy or an orb. It comes in the next view.
    middle = {"x": view["arenaSize"] / 2, "y": view["arenaSize"] / 2}
    action["pathTo"] = target or min(view["orbs"], key=gap, default=middle)
    if view["path"]:
        step = view["path"][0]
        action["moveAngle"] = action["aimAngle"] = angle_to(step["x"], step["y"])
        # Standing still, it may have met a crate.
        action["isShooting"] = math.hypot(me["vx"], me["vy"]) < 30
    return action


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
        log("playing", message["mode"])
    elif message["type"] == "tick":
        print(json.dumps(decide(message["view"])), flush=True)

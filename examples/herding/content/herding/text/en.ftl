herding-briefing = Walk behind the sheep to drive them into the pen. A whistle moves them from far off.
herding-left = SHEEP AT LARGE: { $sheep }

about-tacticspatrol = Three specialists, a guarded camp, and a plan that runs all at once.
tactics-briefing = Take down every officer, and get anyone to the south road. An order on a guard is a takedown, each specialist in their own way. Bushes hide you, and the bodies that you drag there. Add orders to the plan, and the whole squad sets out on one word. Each has a skill too: a thrown knife, a white coat that fools guards, a whistle.
tactics-briefing-2 = Six officers hold the salt market, and lookouts hold its roofs. One on a roof cannot see the foot of his own wall, and those in the street see only the edge of a roof. Take the ladders, clear the heights first, and get anyone to the south road. The marksman's rifle reaches far, and is heard far.
tactics-skill = { $wait ->
        [0] { $skill }
       *[other] { $skill } in { $wait } s
    }
tactics-drag = Drag the body
tactics-objective = { $left ->
        [0] Get to the south road
       *[other] Officers left: { $left }
    }
tactics-go = Run the plan
tactics-full = The plan is full
tactics-no-plan = There is no plan yet
attribute-actionpoints = Points

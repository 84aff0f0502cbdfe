about-tacticspatrol = Three specialists, three officers, and a plan that runs all at once.
tactics-briefing = Take down the three officers, and get anyone to the south road. An order on a guard is a takedown, each specialist in their own way. Bushes hide you, and the bodies that you drag there. Add orders to the plan, and the whole squad sets out on one word. Everything costs points, which come back.
tactics-objective = { $left ->
        [0] Get to the south road
       *[other] Officers left: { $left }
    }
tactics-go = Run the plan
tactics-full = The plan is full
tactics-no-plan = There is no plan yet
attribute-actionpoints = Points

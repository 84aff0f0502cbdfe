# The arcade's HUD. A title from a content file, such as `Iron Hydra`, is translated as `name-iron-hydra`.
arcade-score = { $seat }P { $score }{ $times ->
        [1] { "" }
       *[other] { " " }x{ $times }
    }
arcade-rapid = { $weapon } + Rapid
arcade-extra-life = Extra life
arcade-guards = { $count ->
        [one] One guard left
       *[other] { $count } guards left
    }
arcade-go = Go >>>
arcade-ambush = Ambush!
arcade-warning = Warning
arcade-continue = Continue? { $seconds }
arcade-press-fire = Press fire ({ $count } left)
arcade-game-over = Game over
arcade-clear = Stage clear
arcade-summary = Score { $score }, { $deaths ->
        [0] no life lost
        [one] one life lost
       *[other] { $deaths } lives lost
    }

# The menus. `about-ID` replaces the description of the playlist with that id, and `key-NAME` the name of a key.
language-name = English

menu-continue = Continue
menu-start = Start
menu-players = Players
menu-stage = Stage
menu-board = Leaderboard
menu-modes = Change mode
menu-options = Options
menu-resume = Resume
menu-next-stage = Next stage
menu-again = Play again
menu-title = Title screen
menu-reload = Try again
menu-back = Back
menu-quit = Quit

modes = Choose a mode
paused = Paused
failed = Cannot be played
loading-assets = Loading assets
loading-features = Activating features
escape-cancels = Escape cancels
player = Player { $seat }
week = Week { $week }
best-score = Best { $score }

operators = { $players ->
        [one] Choose your operator
       *[other] Player { $seat }, choose
    }
discipline-special-forces = Special forces
discipline-specialist = Infiltration specialist
discipline-champion = Champion
discipline-commander = Commander

option-extra-hit = Extra hit
option-music = Music
option-sounds = Sounds
option-shake = Screen shake
option-language = Language
option-keys = Keys
option-on = On
option-off = Off
hint-extra-hit = In the arcade, each life can take one hit. Elsewhere, you take half the damage. It counts from the next stage that you start.
hint-no-sound = There is no sound device, or this build is without sound.
hint-game-over = Too hard? Turn on the extra hit in Options.

keys-player = Player
keys-reset = Reset all keys
keys-press = Press a key
keys-for = For player { $seat }: { $control }
keys-gamepad =
    On a gamepad: the stick or the cross moves, the bottom button jumps, the left
    button or right shoulder fires, the left shoulder stands fast, and Start pauses.
control-move = Move and aim
control-up = Up
control-down = Down
control-left = Left
control-right = Right
key-arrowup = Up
key-arrowdown = Down
key-arrowleft = Left
key-arrowright = Right
key-space = Space
key-comma = Comma
key-period = Period
key-slash = Slash

initials = No life lost in { $time }
initials-help = Type your initials, or use up and down
board-empty =
    No one has made it this week.
    Beat all five bosses and lose no life.
board-terms = { $players }P{ $extra ->
        [0] { "" }
       *[other] , extra hit
    }
board-help = Each time was verified by playing its replay again

ending = Mission complete
ending-story =
    The core goes dark and falls, and the Void Emperor with it.
    For the first time in years, the morning comes in quietly.
    Thank you for playing.
ending-score = Score { $score }   Best { $best }

save-recovered = A save was damaged, so the one before it is in use
save-unread = A save cannot be read; it has been left as it is
save-unwritten = The game cannot be saved

online-waiting = Waiting for the others
online-code = The join code is { $code }
online-address = The host is at { $address }
online-you = You are player { $seat }
online-joined = Player { $seat } has joined
online-left = Player { $seat } has gone
online-stalled = Waiting for player { $seat }
online-refused = A guest was turned away
online-host-chooses = The host is choosing what to play
online-menu = The game goes on
online-broken = The game has broken off

rivals = { $count ->
        [0] No rival
        [one] Rival: { $names }
       *[other] Rivals: { $names }
    }
rivalries = { $operators } operators, { $pairs } rivalries
cheats-used = Cheats used
console-help = Enter uses a cheat and marks the run. Tab completes, Escape closes.

menu-go = Go
menu-gadget = Gadget
gadget-none = None
gadget-points = Costs { $cost }. You have spent { $spent } of { $points }
gadget-charges = { $value } uses
gadget-cooldown = every { $value } s
gadget-duration = lasts { $value } s
gadget-radius = radius { $value } m
gadget-noise = heard at { $value } m
gadget-fuse = after { $value } s
delivery-thrown = Thrown
delivery-placed = Placed
delivery-tripped = Set as a trap
delivery-dart = Shot at someone
delivery-worn = Worn
does-breach = opens doors and thin walls
does-reveal = shows enemies
does-screen = blocks sight
does-blind = blinds
does-deafen = deafens
does-stun = stuns
does-snare = slows
does-sleep = puts to sleep
does-lure = lures
does-rout = drives off
does-hurt = does { $amount } damage
does-burn = does { $amount } damage a second
does-wall = makes a wall
does-heal = heals { $amount }
does-shield = shields
does-empower = strengthens
does-haste = speeds you up
does-cloak = hides you
does-mask = passes you off as theirs
does-leap = takes you there
gamepad-primary = On a gamepad: the right trigger
gamepad-secondary = On a gamepad: the left trigger
gamepad-modifier = On a gamepad: the left shoulder
gamepad-action1 = On a gamepad: the bottom button
gamepad-action2 = On a gamepad: the right button
gamepad-action3 = On a gamepad: the left button
gamepad-action4 = On a gamepad: the top button
gamepad-action5 = On a gamepad: the right shoulder
gamepad-action6 = On a gamepad: Select
key-mouseleft = Click
key-mouseright = R-click
key-mousemiddle = M-click
key-shiftleft = Shift
key-controlleft = Ctrl
quick-saved = Saved
quick-loaded = Loaded
quick-none = There is no quick save yet

reload-done = Reloaded { $files }
reload-restarted = Reloaded { $files }, and began the stage again
reload-refused = Not reloaded. The game goes on as it was.
debug-tick = Tick { $tick }
debug-paused = Paused at { $tick }
debug-keys = F1 close  F2 pause  F3 back  F4 step  F6 actor  F7 more

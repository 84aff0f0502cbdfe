arcade-score = { $seat }J { $score }{ $times ->
        [1] { "" }
       *[other] { " " }x{ $times }
    }
arcade-rapid = { $weapon } + Turbo
arcade-extra-life = Vida extra
arcade-guards = { $count ->
        [1] Resta um guarda
       *[other] Restam { $count } guardas
    }
arcade-go = Avante >>>
arcade-ambush = Emboscada!
arcade-warning = Perigo
arcade-continue = Continuar? { $seconds }
arcade-press-fire = Atire ({ $count ->
        [1] resta 1
       *[other] restam { $count }
    })
arcade-game-over = Fim de jogo
arcade-clear = Fase concluída
arcade-summary = { $score } pontos, { $deaths ->
        [0] nenhuma vida perdida
        [one] uma vida perdida
       *[other] { $deaths } vidas perdidas
    }

name-fire = Fogo
name-jump = Pular
name-shoot = Atirar
name-stand-and-aim = Parar e mirar
name-machine-gun = Metralhadora
name-spread = Leque
name-laser = Laser
name-crush = Demolidor
name-homing = Teleguiado
name-barrier = Barreira
name-rapid-fire = Tiro turbo
name-1up = Vida extra
name-double-score = Pontos em dobro

name-iron-hydra = Hidra de Ferro
name-vault-warden = Guardião do Cofre
name-cataract-serpent = Serpente da Catarata
name-magma-toad = Sapo de Magma
name-rime-mammoth = Mamute da Geada
name-gale-harrier = Gavião do Vendaval
name-mirror-duelist = Duelista do Espelho
name-brood-heart = Coração da Ninhada
name-storm-medusa = Medusa da Tormenta
name-siege-strider = Colosso do Cerco
name-clockwork-choir = Coro Mecânico
name-void-emperor = Imperador do Vazio
name-sets-your-lives = Define as vidas
name-changes-your-gun = Troca de arma

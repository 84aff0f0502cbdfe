about-tacticspatrol = Três especialistas, três oficiais e um plano que corre de uma vez só.
tactics-briefing = Derrube os três oficiais e leve alguém à estrada do sul. Uma ordem sobre um guarda o derruba, cada especialista do seu jeito. Arbustos escondem você e os corpos que arrastar. Junte ordens ao plano, e todos partem de uma vez. Tudo custa pontos, que voltam.
tactics-objective = { $left ->
        [0] Vá para a estrada do sul
       *[other] Oficiais restantes: { $left }
    }
tactics-go = Executar o plano
tactics-full = O plano está cheio
tactics-no-plan = Ainda não há plano
attribute-actionpoints = Pontos

name-squad-tactics = Tática de Esquadrão
name-orrin-crossing = Travessia de Orrin
name-add-to-the-plan = pôr no plano
name-run-the-plan = executar o plano
name-next-specialist = próximo
name-scout = Batedor
name-doctor = Médica
name-porter = Carregador
name-turn-left = girar esq.
name-turn-right = girar dir.

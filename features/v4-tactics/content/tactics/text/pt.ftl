about-tacticspatrol = Três especialistas, um acampamento vigiado e um plano que corre de uma vez só.
tactics-briefing = Derrube todos os oficiais e leve alguém à estrada do sul. Uma ordem sobre um guarda o derruba, cada especialista do seu jeito. Arbustos escondem você e os corpos que arrastar. Junte ordens ao plano, e todos partem de uma vez. Cada um tem um talento: uma faca de arremesso, um jaleco que engana, um assobio.
tactics-briefing-2 = Seis oficiais dominam o mercado de sal, e vigias dominam os telhados. Quem está no telhado não vê o pé da própria parede, e quem está na rua só vê a beira. Use as escadas, limpe o alto primeiro e leve alguém à estrada do sul. O rifle do atirador alcança longe, e se ouve longe.
tactics-skill = { $wait ->
        [0] { $skill }
       *[other] { $skill } em { $wait } s
    }
tactics-drag = Arrastar o corpo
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
name-plan = planejar
name-go = executar
name-next = próximo
name-skill = talento
name-save = salvar
name-load = carregar
name-saltmarket = Mercado de Sal
name-marksman = Atirador
name-knife = Faca
name-rifle = Rifle
name-whistle = Assobio
name-white-coat = Jaleco
name-scout = Batedor
name-doctor = Médica
name-porter = Carregador
name-turn-left = girar esq.
name-turn-right = girar dir.

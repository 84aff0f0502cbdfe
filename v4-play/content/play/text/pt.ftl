language-name = Português

menu-continue = Continuar
menu-start = Começar
menu-players = Jogadores
menu-stage = Fase
menu-board = Classificação
menu-modes = Mudar de modo
menu-options = Opções
menu-resume = Retomar
menu-next-stage = Próxima fase
menu-again = Jogar de novo
menu-title = Tela inicial
menu-reload = Tentar de novo
menu-back = Voltar
menu-quit = Sair

modes = Escolha um modo
paused = Pausa
failed = Não é possível jogar
loading-assets = Carregando arquivos
loading-features = Ativando recursos
escape-cancels = Esc cancela
player = Jogador { $seat }
week = Semana { $week }
best-score = Recorde { $score }

operators = { $players ->
        [one] Escolha seu operador
       *[other] Jogador { $seat }, escolha
    }
discipline-special-forces = Forças especiais
discipline-specialist = Especialista em infiltração
discipline-champion = Campeão
discipline-commander = Comandante

option-extra-hit = Golpe extra
option-music = Música
option-sounds = Sons
option-shake = Tremor da tela
option-language = Idioma
option-keys = Teclas
option-on = Sim
option-off = Não
hint-extra-hit = No arcade, cada vida aguenta um golpe. Nos outros modos, o dano cai pela metade. Vale a partir da próxima fase.
hint-no-sound = Não há dispositivo de som, ou esta versão foi compilada sem som.
hint-game-over = Difícil demais? Ative o golpe extra nas Opções.

keys-player = Jogador
keys-reset = Restaurar as teclas
keys-press = Pressione uma tecla
keys-for = Para o jogador { $seat }: { $control }
keys-gamepad =
    No controle: o analógico ou o direcional move, o botão de baixo pula, o da
    esquerda ou o gatilho direito atira, o esquerdo fixa a posição e Start pausa.
control-move = Mover e mirar
control-up = Cima
control-down = Baixo
control-left = Esquerda
control-right = Direita
key-arrowup = Cima
key-arrowdown = Baixo
key-arrowleft = Esq.
key-arrowright = Dir.
key-space = Espaço
key-comma = Vírgula
key-period = Ponto
key-slash = Barra

initials = Sem perder vidas em { $time }
initials-help = Digite suas iniciais, ou use cima e baixo
board-empty =
    Ninguém conseguiu nesta semana.
    Vença os cinco chefes sem perder vidas.
board-terms = { $players }J{ $extra ->
        [0] { "" }
       *[other] , golpe extra
    }
board-help = Cada tempo foi conferido com a reprodução da partida

ending = Missão cumprida
ending-story =
    O núcleo se apaga e cai, e com ele o Imperador do Vazio.
    Pela primeira vez em anos, a manhã chega em silêncio.
    Obrigado por jogar.
ending-score = Pontos { $score }   Recorde { $best }

save-recovered = Um jogo salvo estava danificado; o anterior está em uso
save-unread = Um jogo salvo não pôde ser lido e ficou como estava
save-unwritten = Não foi possível salvar o jogo

online-waiting = Esperando os outros
online-code = O código de entrada é { $code }
online-address = O anfitrião está em { $address }
online-you = Você é o jogador { $seat }
online-joined = O jogador { $seat } entrou
online-left = O jogador { $seat } saiu
online-stalled = Esperando o jogador { $seat }
online-refused = Um convidado foi recusado
online-host-chooses = O anfitrião está escolhendo o que jogar
online-menu = O jogo continua
online-broken = O jogo foi interrompido

rivals = { $count ->
        [0] Sem rival
        [one] Rival: { $names }
       *[other] Rivais: { $names }
    }
rivalries = { $operators } operadores, { $pairs } rivalidades
cheats-used = Com trapaças
console-help = Enter usa a trapaça e marca a partida. Tab completa, Escape fecha.
name-nothing-hurts-you = Nada fere você
name-clears-the-stage = Vence a fase

menu-go = Começar
menu-gadget = Engenhoca
gadget-none = Nenhuma
gadget-points = Custa { $cost }. Você gastou { $spent } de { $points }
gadget-charges = { $value } usos
gadget-cooldown = a cada { $value } s
gadget-duration = dura { $value } s
gadget-radius = raio de { $value } m
gadget-noise = ouvido a { $value } m
gadget-fuse = após { $value } s
delivery-thrown = Arremesso
delivery-placed = No chão
delivery-tripped = Armadilha
delivery-dart = Dardo
delivery-worn = No corpo
does-breach = abre portas e paredes finas
does-reveal = revela inimigos
does-screen = bloqueia a visão
does-blind = cega
does-deafen = ensurdece
does-stun = atordoa
does-snare = retarda
does-sleep = faz dormir
does-lure = atrai
does-rout = afugenta
does-hurt = causa { $amount } de dano
does-burn = causa { $amount } de dano por segundo
does-wall = ergue uma barreira
does-heal = cura { $amount }
does-shield = protege
does-empower = fortalece
does-haste = acelera
does-cloak = torna invisível
does-mask = disfarça
does-leap = leva você até lá
gamepad-primary = No controle: o gatilho direito
gamepad-secondary = No controle: o gatilho esquerdo
gamepad-modifier = No controle: o ombro esquerdo
gamepad-action1 = No controle: o botão de baixo
gamepad-action2 = No controle: o botão da direita
gamepad-action3 = No controle: o botão da esquerda
gamepad-action4 = No controle: o botão de cima
gamepad-action5 = No controle: o ombro direito
gamepad-action6 = No controle: Select
key-mouseleft = Clique
key-mouseright = Clique D
key-mousemiddle = Clique M
key-shiftleft = Shift
key-controlleft = Ctrl
quick-saved = Salvo
quick-loaded = Carregado
quick-none = Ainda não há jogo salvo

reload-done = Recarregado: { $files }
reload-restarted = Recarregado: { $files }. A fase recomeçou
reload-refused = Não foi recarregado. O jogo continua como estava.
debug-tick = Passo { $tick }
debug-paused = Pausa em { $tick }
debug-keys = F1 fechar  F2 pausar  F3 voltar  F4 avançar  F6 ator  F7 mais

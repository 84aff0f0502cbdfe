field-cleared = Missão cumprida
field-failed = Missão fracassada
field-out-of-time = O tempo acabou
field-lacks = Falta: { $name }
field-no-charges = Não há mais cargas
field-not-ready = Ainda não está pronto
field-body-found = Encontraram um corpo
attribute-health = Vida

name-gadget = engenhoca
name-swap = trocar
name-takedown = derrubar
name-select = selecionar
name-order = ordenar
name-nothing-hurts-your-side = Nada fere o seu lado
name-wins-the-mission = Vence a missão

name-sneakchoke = Estrangular
name-garrote = Garrote
name-stabandcover = Apunhalar
name-slitthroat = Degolar
name-pillowhood = Encapuzar
name-syringe = Seringa
name-brick = Tijolo
name-drown = Afogar
name-pushoffledge = Empurrar da beirada
name-move = mover

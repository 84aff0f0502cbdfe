name-arcade-campaign = Campanha Arcade
about-campaign = Oito fases, três vidas e o que você conseguir pegar.
name-heavy-arms = Armas Pesadas
about-heavyarms = Toda vida começa com o leque, e a primeira também com o tiro turbo.

name-jungle-approach = Trilha da Selva
name-base-interior = Interior da Base
name-waterfall-climb = Subida da Cachoeira
name-snowfield-relay = Antenas na Neve
name-fortress-runway = Pista da Fortaleza
name-alien-lair = Covil Alienígena
name-city-siege = Cerco à Cidade
name-final-core = Núcleo Final

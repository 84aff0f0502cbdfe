gauntlet-clock = Chefe { $round }/{ $rounds }   { $time }
name-boss-gauntlet = Maratona de Chefes
about-gauntlet = Cinco chefes contra o relógio, novos a cada semana. Não perca vidas para entrar na classificação.
name-weekly-chain = Série da Semana

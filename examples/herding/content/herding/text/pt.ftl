herding-briefing = Ande atrás das ovelhas para levá-las ao curral. Um assobio as move de longe.
herding-left = OVELHAS SOLTAS: { $sheep }

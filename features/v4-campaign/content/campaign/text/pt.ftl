about-shadowwar = Um agente, seis capítulos, e um jogo diferente em cada um.
campaign-1 = Alguém está comprando toda a umbra da costa, e pagando com vozes. A pista começa numa festa, { $operator }.
campaign-2 = O livro do corretor tem um só comprador, e um só cais. A carga desta noite ainda está em Porto Ansel.
campaign-3 = As caixas iam para o interior, com uma escolta que ninguém paga. Os oficiais recebem ordens da própria carga.
campaign-4 = A estrada acaba na Escada queimada. Seja o que for que junta a umbra, aprendeu a lutar aqui.
campaign-5 = As últimas palavras do mestre foram um lugar: Greywater. A ninhada guarda a única descida, e você recebeu um exército.
campaign-6 = Sob o pântano, quinze anos de guerra viraram uma só mente. Nenhum exército cabe lá, { $operator }. Leve uma arma.

name-the-shadow-war = A Guerra das Sombras
name-the-broker = O Corretor
name-the-shipment = A Carga
name-the-road-inland = A Estrada
name-the-hollow-master = O Mestre Oco
name-the-brood = A Ninhada
name-the-core = O Núcleo

about-shadowwar = One operator, six chapters, and another kind of game in each.
campaign-1 = Somebody is buying every splinter of umber on the shore, and paying in voices. The trail starts at a party, { $operator }.
campaign-2 = The broker's ledger has one buyer, and one dock. Tonight's shipment is still in Port Ansel.
campaign-3 = The crates were going inland, under an escort that nobody is paying. Its officers take their orders from the cargo.
campaign-4 = The road ends at the burned Stair. Whatever is gathering the umber has been learning to fight here.
campaign-5 = The master's last words were a place: Greywater. The brood is guarding the only way down, and you have been lent an army.
campaign-6 = Under the marsh, fifteen years of war have become one mind. No army fits down there, { $operator }. Take a gun.

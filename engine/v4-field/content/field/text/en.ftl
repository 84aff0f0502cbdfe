field-cleared = Mission complete
field-failed = Mission failed
field-out-of-time = Out of time
field-lacks = Not enough { $name }
field-no-charges = No charges left
field-not-ready = Not ready yet
field-body-found = A body has been found
attribute-health = Health

name-sneakchoke = Choke
name-garrote = Garrote
name-stabandcover = Stab and cover
name-slitthroat = Slit throat
name-pillowhood = Pillow hood
name-syringe = Syringe
name-brick = Brick
name-drown = Drown
name-pushoffledge = Push off the ledge

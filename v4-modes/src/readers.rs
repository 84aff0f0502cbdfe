/// What both kinds of context can read.
macro_rules! readers {
    ($($origin:ident).+) => {
        /// Read-only access to the world.
        pub fn world(&self) -> &W {
            self.world
        }

        /// Whether the world is a standalone game, a server, a client or a preview.
        pub fn world_kind(&self) -> $crate::WorldKind {
            self.$($origin).+.world
        }

        /// An asset, as the [`AssetSource`](crate::AssetSource) delivered it: one of the owner's
        /// bundles, or one that the action [said it needs](crate::Check::needs_asset).
        pub fn asset<T: 'static>(&self, path: &str) -> Result<&T, $crate::ContentError> {
            self.$($origin).+.assets.get(path)
        }

        /// The action's loaded assets as in-memory files, when the asset source is
        /// [`Files`](crate::Files).
        pub fn files(&self) -> &$crate::Files {
            self.$($origin).+.assets.files()
        }
    };
}

pub(crate) use readers;

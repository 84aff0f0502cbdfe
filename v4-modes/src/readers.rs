/// What both kinds of context can read.
macro_rules! readers {
    ($($origin:ident).+) => {
        /// The world, to read.
        pub fn world(&self) -> &W {
            self.world
        }

        /// What the world is for.
        pub fn world_kind(&self) -> $crate::WorldKind {
            self.$($origin).+.world
        }

        /// An asset, as the [`AssetSource`](crate::AssetSource) delivered it: one of the owner's
        /// bundles, or one that the action [said it needs](crate::Check::needs_asset).
        pub fn asset<T: 'static>(&self, path: &str) -> Result<&T, $crate::ContentError> {
            self.$($origin).+.assets.get(path)
        }

        /// The same assets, in memory, where the source is [`Files`](crate::Files).
        pub fn files(&self) -> &$crate::Files {
            self.$($origin).+.assets.files()
        }
    };
}

pub(crate) use readers;

//! A table by vertex number that costs little to make, however big the mesh is.

const PAGE: usize = 32;

/// Pages are made as they are written to. Near vertices have near numbers, so a search needs few.
#[derive(Clone, Default)]
pub(super) struct Paged {
    /// For each page of the table, one more than its place in `pages`, or zero if it has none.
    places: Vec<u32>,
    pages: Vec<[u32; PAGE]>,
}

impl Paged {
    /// What every entry starts as.
    pub(super) const EMPTY: u32 = u32::MAX;

    #[inline]
    pub(super) fn get(&self, number: u32) -> u32 {
        let place = self.places.get(number as usize / PAGE).and_then(|place| place.checked_sub(1));
        place.map_or(Paged::EMPTY, |place| self.pages[place as usize][number as usize % PAGE])
    }

    #[inline]
    pub(super) fn entry(&mut self, number: u32) -> &mut u32 {
        let page = number as usize / PAGE;
        if self.places.get(page).is_none_or(|place| *place == 0) {
            self.add_page(page);
        }
        &mut self.pages[self.places[page] as usize - 1][number as usize % PAGE]
    }

    fn add_page(&mut self, page: usize) {
        if page >= self.places.len() {
            self.places.resize((page + 1).next_power_of_two().max(PAGE), 0);
            self.pages.reserve(7);
        }
        self.pages.push([Paged::EMPTY; PAGE]);
        self.places[page] = self.pages.len() as u32;
    }
}

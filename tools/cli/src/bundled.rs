//! The carts that are compiled into the console.

use kyotai_host::CartImage;

/// Calls a macro with the name of each bundled cart's crate, in the order of the shelf. The tests
/// of every target are made from this list, so a cart that is added here joins them.
#[macro_export]
macro_rules! with_bundled_carts {
    ($then:ident) => {
        $then! {
            daigoro
            reversi
            greed
            tetroad
            salt_order
            saikairo
            doomsday_prequel
            hello
        }
    };
}

/// Every one of them.
pub fn all() -> Vec<CartImage> {
    macro_rules! linked {
        ($($cart:ident)*) => { vec![$(CartImage::linked::<$cart::__Cart>()),*] };
    }
    with_bundled_carts!(linked)
}


/// std as a file that names `Instant` sees it. The real one panics here, and this one stands still.
pub mod std {
    pub use ::std::*;

    pub mod time {
        pub use ::std::time::*;

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Instant(Duration);

        impl Instant {
            pub fn now() -> Self {
                Self(Duration::from_secs(1_000_000))
            }

            pub fn elapsed(&self) -> Duration {
                Self::now() - *self
            }

            pub fn duration_since(&self, earlier: Self) -> Duration {
                self.0.saturating_sub(earlier.0)
            }

            pub fn saturating_duration_since(&self, earlier: Self) -> Duration {
                self.duration_since(earlier)
            }
        }

        impl ::std::ops::Sub for Instant {
            type Output = Duration;

            fn sub(self, earlier: Self) -> Duration {
                self.duration_since(earlier)
            }
        }

        impl ::std::ops::Add<Duration> for Instant {
            type Output = Self;

            fn add(self, time: Duration) -> Self {
                Self(self.0 + time)
            }
        }
    }
}

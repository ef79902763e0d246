//! `std::time`, on the browser's clock.

use std::ops::{Add, AddAssign, Sub, SubAssign};
pub use std::time::{Duration, SystemTimeError, TryFromFloatSecsError};

pub const UNIX_EPOCH: SystemTime = SystemTime::UNIX_EPOCH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(std::time::SystemTime);

fn since_1970() -> Duration {
    Duration::from_secs_f64(macroquad::miniquad::date::now())
}

impl Instant {
    pub fn now() -> Self {
        Self(since_1970())
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }

    pub fn duration_since(&self, earlier: Self) -> Duration {
        *self - earlier
    }

    pub fn saturating_duration_since(&self, earlier: Self) -> Duration {
        *self - earlier
    }

    pub fn checked_duration_since(&self, earlier: Self) -> Option<Duration> {
        self.0.checked_sub(earlier.0)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl SystemTime {
    pub const UNIX_EPOCH: Self = Self(std::time::UNIX_EPOCH);

    pub fn now() -> Self {
        Self::UNIX_EPOCH + since_1970()
    }

    pub fn elapsed(&self) -> Result<Duration, SystemTimeError> {
        Self::now().duration_since(*self)
    }

    pub fn duration_since(&self, earlier: Self) -> Result<Duration, SystemTimeError> {
        self.0.duration_since(earlier.0)
    }
}

macro_rules! sums_with_a_duration {
    ($time:ty) => {
        impl $time {
            pub fn checked_add(&self, time: Duration) -> Option<Self> {
                self.0.checked_add(time).map(Self)
            }

            pub fn checked_sub(&self, time: Duration) -> Option<Self> {
                self.0.checked_sub(time).map(Self)
            }
        }

        impl Add<Duration> for $time {
            type Output = Self;

            fn add(self, time: Duration) -> Self {
                Self(self.0 + time)
            }
        }

        impl Sub<Duration> for $time {
            type Output = Self;

            fn sub(self, time: Duration) -> Self {
                Self(self.0 - time)
            }
        }

        impl AddAssign<Duration> for $time {
            fn add_assign(&mut self, time: Duration) {
                self.0 += time;
            }
        }

        impl SubAssign<Duration> for $time {
            fn sub_assign(&mut self, time: Duration) {
                self.0 -= time;
            }
        }
    };
}

sums_with_a_duration!(Instant);
sums_with_a_duration!(SystemTime);

//! Who is in a class, and what they hand in.

use super::dice::Dice;
use super::service::Service;

/// Students 0 and 1 are namesakes, and "Sam" could mean student 2 or 3.
const NAMES: [(&str, &str); 14] = [
    ("Alex", "Kim"),
    ("Alex", "Kim"),
    ("Sam", "Stone"),
    ("Samantha", "Reed"),
    ("Pat", "O'Brien"),
    ("Ann", "Doe"),
    ("Ann", "Doe-Ray"),
    ("Zoë", "Müller"),
    ("Li", "Wei"),
    ("Omar", "Haddad"),
    ("Ben", "Okafor"),
    ("Ida", "Lund"),
    ("Raj", "Patel"),
    ("Eva", "Novak"),
];
const UNCLEAR_NAMES: [&str; 4] = ["Sam", "Stone", "Alex Kim", "Nora Nowhere"];

pub struct Student {
    pub first: &'static str,
    pub last: &'static str,
    pub number: usize,
    pub login: String,
    pub has_namesake: bool,
    /// This assignment's cell in the service.
    pub cell: String,
    /// The teacher gave them a mark in the service itself.
    pub has_appealed: bool,
    pub is_locked: bool,
}

impl Student {
    pub fn whole_name(&self) -> String {
        format!("{} {}", self.first, self.last)
    }
}

#[derive(Clone)]
pub struct Group {
    pub name: String,
    pub number: usize,
}

/// Students and submissions are known by their places in the class's lists.
#[derive(Default)]
pub struct Submission {
    /// Who handed it in, or all of a Moodle group.
    pub owners: Vec<usize>,
    pub group: Option<Group>,
    /// Work with no Names line is a PDF.
    pub names_line: Option<String>,
    /// Those whom that line names beyond doubt.
    pub named: Vec<usize>,
    /// A partner's submission of the same work.
    pub twin: Option<usize>,
    pub attempt: usize,
    pub is_missing: bool,
}

pub struct Class {
    pub service: Service,
    pub points_possible: f64,
    pub students: Vec<Student>,
    pub submissions: Vec<Submission>,
}

pub fn make(service: Service, has_groups: bool, dice: &mut Dice) -> Class {
    let mut class = Class {
        service,
        points_possible: dice.pick(&[20.0, 40.0, 100.0]),
        students: students(service),
        submissions: Vec::new(),
    };
    if has_groups && service == Service::Moodle {
        class.add_moodle_groups(dice);
    } else {
        class.add_students_work(dice);
    }
    if has_groups && service == Service::Canvas {
        class.name_canvas_groups();
    }
    class
}

fn students(service: Service) -> Vec<Student> {
    let first_number = if service == Service::Moodle { 11 } else { 48211 };
    let mut students = Vec::new();
    for (index, (first, last)) in NAMES.into_iter().enumerate() {
        students.push(Student {
            first,
            last,
            number: first_number + index,
            login: format!("u{}", 7300 + index),
            has_namesake: index < 2,
            cell: String::new(),
            has_appealed: false,
            is_locked: false,
        });
    }
    students
}

impl Class {
    /// Each group's number is also some student's. The last group is late.
    fn add_moodle_groups(&mut self, dice: &mut Dice) {
        let mut free: Vec<usize> = (0..self.students.len()).collect();
        dice.shuffle(&mut free);
        for (index, size) in [2, 3, 1, 2, 2].into_iter().enumerate() {
            let mut owners = free.split_off(free.len() - size);
            owners.sort();
            let group = Group { name: format!("Team {}", index + 1), number: 12 + index };
            self.submissions.push(Submission {
                owners,
                group: Some(group),
                is_missing: index == 4,
                ..Submission::default()
            });
        }
    }

    /// Sam and Samantha hand in nothing, and nor does whoever is left over.
    fn add_students_work(&mut self, dice: &mut Dice) {
        let mut free: Vec<usize> = (5..self.students.len()).collect();
        dice.shuffle(&mut free);
        self.add_pdf(0);
        self.add_pdf(4);
        self.add_pair(free[0], free[1], dice);
        self.add_pair(free[2], free[3], dice);
        self.add_twins(free[4], free[5]);
        let latecomer = dice.pick(&[1, free[6]]);
        if latecomer != 1 && dice.one_in(2) {
            self.add_pdf(1);
        }
        self.add_pdf(latecomer);
        self.submissions.last_mut().unwrap().is_missing = true;
    }

    fn add_pdf(&mut self, owner: usize) {
        self.submissions.push(Submission { owners: vec![owner], ..Submission::default() });
    }

    fn add_pair(&mut self, owner: usize, partner: usize, dice: &mut Dice) {
        let mut names = vec![self.students[owner].whole_name(), self.clear_name(partner, dice)];
        if !dice.one_in(3) {
            names.push(dice.pick(&UNCLEAR_NAMES).to_owned());
        }
        self.submissions.push(Submission {
            owners: vec![owner],
            names_line: Some(names.join(dice.pick(&[", ", " and ", " & "]))),
            named: vec![partner],
            ..Submission::default()
        });
    }

    fn add_twins(&mut self, one: usize, other: usize) {
        let names = [one, other].map(|student| self.students[student].whole_name());
        let first = self.submissions.len();
        for (owner, twin) in [(one, first + 1), (other, first)] {
            self.submissions.push(Submission {
                owners: vec![owner],
                names_line: Some(names.join(", ")),
                twin: Some(twin),
                ..Submission::default()
            });
        }
    }

    /// Canvas gives a group's name, and the number of the member who sent the work.
    fn name_canvas_groups(&mut self) {
        for (number, submission) in self.submissions.iter_mut().enumerate() {
            if !submission.named.is_empty() {
                submission.group = Some(Group { name: format!("pair_{number}"), number });
            }
        }
    }

    /// Their whole name or their ID.
    pub fn clear_name(&self, student: usize, dice: &mut Dice) -> String {
        if self.students[student].has_namesake || dice.one_in(2) {
            return self.id(student);
        }
        self.students[student].whole_name()
    }

    /// The submissions that are in the download.
    pub fn present(&self) -> Vec<usize> {
        (0..self.submissions.len()).filter(|&index| !self.submissions[index].is_missing).collect()
    }

    /// Brightspace's download and export have only the name in common.
    pub fn has_unknown_owner(&self, submission: usize) -> bool {
        let owner = self.submissions[submission].owners[0];
        self.service == Service::Brightspace && self.students[owner].has_namesake
    }

    pub fn has_moodle_groups(&self) -> bool {
        self.service == Service::Moodle && self.submissions[0].group.is_some()
    }
}

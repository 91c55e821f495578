//! The cases of All Paths, and what makes a path right.

mod graph;
mod sign;

use graph::Graph;
use kata_judge::text::{clip, compact, count, count_as};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom,
};

const MAX_VERTICES: usize = 15;
const MAX_LABEL_LENGTH: usize = 40;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "all-paths";
    const EXAMPLE: &str = "[[2,1,4],[4],[1,3],[],[]]";

    type Function = fn(&[Vec<usize>]) -> Vec<Vec<usize>>;
    type Input = Graph;
    type Answer = Vec<Vec<usize>>;

    fn call(all_paths: Self::Function, graph: Graph) -> Self::Answer {
        all_paths(&graph)
    }

    fn cases(cases: &mut Cases<Graph>, rng: &mut Rng) {
        let examples = [Self::EXAMPLE, "[[1],[],[1]]"];
        cases.add(Stage::Examples, examples.map(|text| graph::read(text).expect("a graph")));
        let orders: [&[usize]; 7] =
            [&[0, 1], &[1, 0], &[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[0, 1, 2, 3], &[0, 2, 1, 3]];
        for order in orders {
            let with_edges = |mask: u32| {
                let mut bits = (0..).map(|bit| mask >> bit & 1 == 1);
                graph::build_forward_graph(order, || bits.next() == Some(true))
            };
            let pairs = order.len() * (order.len() - 1) / 2;
            cases.add(Stage::Small, (0..1 << pairs).map(with_edges));
        }
        cases
            .add(Stage::Small, (0..60).map(|index| graph::generate_random(rng, 5 + index % 3, 60)));

        cases
            .add(Stage::Edges, (0..16).map(|index| graph::generate_random(rng, 8 + index % 8, 45)));
        let last = MAX_VERTICES - 1;
        let downhill = |vertex| match vertex {
            0 => vec![last - 1],
            1 => vec![last],
            _ if vertex == last => Vec::new(),
            _ => vec![vertex - 1],
        };
        let chain = (0..MAX_VERTICES).map(downhill).collect();
        cases.add(Stage::Edges, [chain, vec![Vec::new(); MAX_VERTICES]]);
        cases.add(Stage::Speed, [graph::build_complete_graph(MAX_VERTICES)]);
    }

    fn random(rng: &mut Rng) -> Option<Graph> {
        Some(graph::generate_random(rng, 9, 55))
    }

    fn hard(rng: &mut Rng) -> Vec<Graph> {
        vec![graph::generate_random(rng, MAX_VERTICES, 95)]
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Graph> {
        [6, 9, 12, 15, 18].map(graph::build_complete_graph).into()
    }

    fn parse(text: &str) -> Result<Graph, String> {
        graph::read(text)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Graph, String> {
        graph::from_arguments(given)
    }

    fn write(graph: &Graph) -> String {
        graph::write(graph)
    }

    fn describe(graph: &Graph) -> String {
        let written = graph::write(graph);
        if written.len() <= MAX_LABEL_LENGTH {
            return format!("successors = {written}");
        }
        let vertices = count_as(graph.len(), "vertex", "vertices");
        format!("{vertices} and {}", count(graph.concat().len(), "edge"))
    }

    fn draw_input(graph: &Graph) -> Option<String> {
        let line =
            |(from, to): (usize, &Vec<usize>)| format!("successors[{from}] = {}", compact(to));
        let lines: Vec<String> = graph.iter().enumerate().map(line).collect();
        (graph::write(graph).len() > MAX_LABEL_LENGTH).then(|| lines.join("\n"))
    }

    fn size(graph: &Graph) -> usize {
        graph.len() * 1000 + graph.concat().len()
    }

    fn smaller(graph: &Graph) -> Vec<Graph> {
        (0..graph.len()).map(|vertex| graph::remove_vertex(graph, vertex)).collect()
    }
}

impl ListRules for Problem {
    type Entry = Vec<usize>;
    const NOUN: &str = "path";
    const ASSUMPTIONS: &[Assumption] =
        &[Assumption::in_question(VERTEX_LEFT_BEHIND, Cue::Recurses)];

    fn flaw(graph: &Graph, path: &Vec<usize>) -> Option<Symptom> {
        let goal = graph.len() - 1;
        let symptom = if path.first() != Some(&0) {
            Symptom::new(sign::WRONG_START, "This one does not begin with 0:")
                .sign_if(path.last() == Some(&0), sign::BACKWARDS)
        } else if let Some(step) = path.windows(2).find(|step| !graph[step[0]].contains(&step[1])) {
            let text =
                format!("This one goes from {} to {}, where no edge does:", step[0], step[1]);
            Symptom::new(sign::NO_EDGE, text)
        } else if path.last() != Some(&goal) {
            Symptom::new(sign::WRONG_END, format!("This one does not end with {goal}:"))
        } else {
            return None;
        };
        Some(symptom.drawing(&Self::draw_entry(path)))
    }

    fn draw_entry(path: &Vec<usize>) -> String {
        clip(&compact(path), 60)
    }

    fn signs_if_missing(graph: &Graph, path: &Vec<usize>) -> Vec<&'static str> {
        let goal_leads_on = graph.last().is_some_and(|successors| !successors.is_empty());
        let signs = [(!path.is_sorted(), sign::GOES_DOWN), (goal_leads_on, sign::GOAL_LEADS_ON)];
        signs.into_iter().filter_map(|(holds, sign)| holds.then_some(sign)).collect()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.first(sign::BACKWARDS), BUILT_BACKWARDS),
            (evidence.first(sign::WRONG_START), START_LEFT_OUT),
            (evidence.any(sign::NO_EDGE), VERTEX_LEFT_BEHIND),
            (evidence.first(sign::WRONG_END), RECORDED_ELSEWHERE),
            (evidence.all(sign::GOAL_LEADS_ON), GOAL_MUST_BE_AN_END),
            (evidence.all(sign::GOES_DOWN), NUMBERS_TAKEN_FOR_AN_ORDER),
            (evidence.all(sign::MISSING) && !evidence.any(sign::EMPTY), VERTEX_VISITED_ONCE),
        ])
    }
}

const BUILT_BACKWARDS: Suspect = Suspect {
    id: "built-backwards",
    family: Family::OutputFormat,
    what: "a path is built from its end, and never turned round",
    question: "Which vertex goes into the list first?",
};
const START_LEFT_OUT: Suspect = Suspect {
    id: "start-left-out",
    family: Family::OutputFormat,
    what: "vertex 0 is not on the path, or is taken off it",
    question: "Each step adds the vertex that it leads to. What adds the first?",
};
const VERTEX_LEFT_BEHIND: Suspect = Suspect {
    id: "vertex-left-behind",
    family: Family::MissingUndo,
    what: "a vertex stays on the path after its branch is done",
    question: "Does every way out of a call, the base case too, take back what it pushed?",
};
const RECORDED_ELSEWHERE: Suspect = Suspect {
    id: "recorded-elsewhere",
    family: Family::WrongBaseCase,
    what: "a path is recorded that does not end with the last vertex",
    question: "Which vertex is the goal, and is it on the path when you record?",
};
const GOAL_MUST_BE_AN_END: Suspect = Suspect {
    id: "goal-must-be-an-end",
    family: Family::WrongBaseCase,
    what: "a path is recorded only if no edge leads on from the goal",
    question: "Is a path to the last vertex any less a path if the graph goes on from there?",
};
const NUMBERS_TAKEN_FOR_AN_ORDER: Suspect = Suspect {
    id: "numbers-taken-for-an-order",
    family: Family::WrongChoices,
    what: "an edge to a lower number is not followed",
    question: "No cycle means that some order of the vertices has only forward edges. Must it be the order of their numbers?",
};
const VERTEX_VISITED_ONCE: Suspect = Suspect {
    id: "vertex-visited-once",
    family: Family::MissingUndo,
    what: "a vertex that one path has used is closed to the others",
    question: "Two paths meet at a vertex. What does the second do there?",
};

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Data</name>
    <message>
        <source>ROBUST-ML</source>
        <extracomment>robust-ml</extracomment>
        <translation>ROBUST-ML</translation>
    </message>
    <message>
        <source>Based on the ROBUST-ML article</source>
        <extracomment>robust-ml</extracomment>
        <translation>Basada en el artículo de ROBUST-ML</translation>
    </message>
    <message>
        <source>Use it to judge whether a clinical machine-learning study was done well, from its data to the bedside.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Úsela para juzgar si un estudio clínico de aprendizaje automático se hizo bien, desde los datos hasta la cabecera del paciente.</translation>
    </message>
    <message>
        <source>The wording is ours. The questions follow the topics of the article&apos;s text and its four building blocks. We could not see its checklist (Table 7), so these are not the official items and there is no ROBUST-ML score. Questions marked as additions are our own. Unlike the article, we count a single algorithm as no fault in itself. The default severities are model-labelled and have not been checked by clinicians.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La redacción es nuestra. Las preguntas siguen los temas del texto del artículo y sus cuatro bloques. No pudimos ver su lista de verificación (tabla 7), así que estos no son los ítems oficiales y no hay puntuación ROBUST-ML. Las preguntas marcadas como añadidas son nuestras. A diferencia del artículo, no consideramos que usar un solo algoritmo sea en sí un defecto. Las gravedades predeterminadas las asignó un modelo de lenguaje y no han sido revisadas por clínicos.</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>The paper shows that it was done well</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>El artículo muestra que se hizo bien</translation>
    </message>
    <message>
        <source>Partly</source>
        <extracomment>robust-ml
----------
prime
----------
quick
----------
pickering</extracomment>
        <translation>En parte</translation>
    </message>
    <message>
        <source>Some of it was done well, or the fault is small</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Una parte se hizo bien, o el defecto es pequeño</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>The paper shows that it was not done well</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>El artículo muestra que no se hizo bien</translation>
    </message>
    <message>
        <source>Can&apos;t tell</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>The paper does not say enough to judge</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>El artículo no dice lo suficiente para juzgarlo</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <extracomment>robust-ml
----------
prime
----------
quick
----------
pickering</extracomment>
        <translation>No procede</translation>
    </message>
    <message>
        <source>The question does not arise in this study</source>
        <extracomment>robust-ml
----------
prime
----------
quick</extracomment>
        <translation>La pregunta no se plantea en este estudio</translation>
    </message>
    <message>
        <source>Data curation</source>
        <extracomment>robust-ml</extracomment>
        <translation>Preparación de los datos</translation>
    </message>
    <message>
        <source>Who was studied, what was measured, and how was the truth decided? These are the questions you would ask of any clinical study. No algorithm can repair the wrong data.</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿A quién se estudió, qué se midió y cómo se estableció la verdad? Son las preguntas que haría a cualquier estudio clínico. Ningún algoritmo puede arreglar unos datos inadecuados.</translation>
    </message>
    <message>
        <source>Traceable data</source>
        <extracomment>robust-ml</extracomment>
        <translation>Datos trazables</translation>
    </message>
    <message>
        <source>Can you identify the data that were analysed?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Puede identificar los datos que se analizaron?</translation>
    </message>
    <message>
        <source>Every result rests on the data. Some public files have no known origin, and some are simulated. If the source cannot be identified, nothing else can be checked.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Todo resultado se apoya en los datos. Algunos archivos públicos no tienen origen conocido y otros son simulados. Si no se puede identificar la fuente, no se puede comprobar nada más.</translation>
    </message>
    <message>
        <source>One consistent account of the setting and the dates. A public dataset is named, with its version and its original source.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una descripción única y coherente del ámbito y las fechas. Si el conjunto de datos es público, se dan su nombre, su versión y su fuente original.</translation>
    </message>
    <message>
        <source>The start of the Methods. Compare it with the abstract and the data availability statement.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El comienzo de Métodos. Compárelo con el resumen y con la declaración de disponibilidad de los datos.</translation>
    </message>
    <message>
        <source>Please identify the source of the data, with the setting, the dates and, for a public dataset, its version and origin.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, identifiquen la fuente de los datos, con el ámbito, las fechas y, si es un conjunto de datos público, su versión y su origen.</translation>
    </message>
    <message>
        <source>The source of the data cannot be identified</source>
        <extracomment>robust-ml</extracomment>
        <translation>No se puede identificar la fuente de los datos</translation>
    </message>
    <message>
        <source>The source of the data is clear</source>
        <extracomment>robust-ml</extracomment>
        <translation>La fuente de los datos está clara</translation>
    </message>
    <message>
        <source>Study design</source>
        <extracomment>robust-ml
----------
topics</extracomment>
        <translation>Diseño del estudio</translation>
    </message>
    <message>
        <source>Were patients gathered as a cohort, rather than picked as known cases and controls?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se reunió a los pacientes como una cohorte, en lugar de elegirlos como casos y controles ya conocidos?</translation>
    </message>
    <message>
        <source>Telling clear-cut disease from healthy volunteers is easier than any real clinic. Picking cases also makes the disease look common, so the predicted risks come out too high.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Distinguir a enfermos evidentes de voluntarios sanos es más fácil que cualquier consulta real. Elegir los casos también hace que la enfermedad parezca frecuente, por lo que los riesgos predichos resultan demasiado altos.</translation>
    </message>
    <message>
        <source>A consecutive or random series of patients who face the clinical question. A case-control model also earns a yes if it was then tested and recalibrated in a cohort.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una serie consecutiva o aleatoria de pacientes en quienes se plantea la pregunta clínica. Un modelo de casos y controles también merece un sí si después se probó y recalibró en una cohorte.</translation>
    </message>
    <message>
        <source>The first paragraph of the Methods. Equal numbers with and without the disease suggest a case-control design.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El primer párrafo de Métodos. Un mismo número de pacientes con y sin la enfermedad sugiere un diseño de casos y controles.</translation>
    </message>
    <message>
        <source>Please state how patients were sampled. If cases and controls were chosen separately, please test and recalibrate the model in a cohort, or note that this is still needed.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen cómo se obtuvo la muestra de pacientes. Si los casos y los controles se eligieron por separado, prueben y recalibren el modelo en una cohorte, o señalen que aún es necesario hacerlo.</translation>
    </message>
    <message>
        <source>Selected cases and controls, with no cohort test</source>
        <extracomment>robust-ml</extracomment>
        <translation>Casos y controles seleccionados, sin prueba en una cohorte</translation>
    </message>
    <message>
        <source>A cohort design that mirrors practice</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un diseño de cohorte que refleja la práctica</translation>
    </message>
    <message>
        <source>Representative patients</source>
        <extracomment>robust-ml</extracomment>
        <translation>Pacientes representativos</translation>
    </message>
    <message>
        <source>Are the patients like those in whom the model would be used?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se parecen los pacientes a aquellos en quienes se usaría el modelo?</translation>
    </message>
    <message>
        <source>A model built on patients sent for angiography may fail in general practice. Leaving out difficult patients or poor images makes the task look easier than it is.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo creado con pacientes remitidos a angiografía puede fallar en atención primaria. Excluir a los pacientes difíciles o las imágenes de mala calidad hace que la tarea parezca más fácil de lo que es.</translation>
    </message>
    <message>
        <source>The setting, age, sex and severity of illness fit the intended use. Exclusions are few, counted and explained.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El ámbito, la edad, el sexo y la gravedad de la enfermedad corresponden al uso previsto. Las exclusiones son pocas, se cuentan y se explican.</translation>
    </message>
    <message>
        <source>The entry rules, the flow diagram and the table of patient characteristics.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los criterios de selección, el diagrama de flujo y la tabla de características de los pacientes.</translation>
    </message>
    <message>
        <source>Please describe the intended population, give the number excluded for each reason, and discuss how the patients analysed differ from that population.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan la población destinataria, den el número de excluidos por cada motivo y comenten en qué difieren de esa población los pacientes analizados.</translation>
    </message>
    <message>
        <source>The patients differ from those the model is for</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los pacientes difieren de los destinatarios del modelo</translation>
    </message>
    <message>
        <source>The patients resemble those the model is for</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los pacientes se parecen a los destinatarios del modelo</translation>
    </message>
    <message>
        <source>Repeated samples</source>
        <extracomment>robust-ml</extracomment>
        <translation>Muestras repetidas</translation>
    </message>
    <message>
        <source>Does each patient count once, or does the analysis allow for repeats?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Cuenta cada paciente una sola vez, o el análisis tiene en cuenta las repeticiones?</translation>
    </message>
    <message>
        <source>Ten beats from one ECG are not ten patients. Counting them separately makes the study look larger and more precise, and gives frequent attenders too much weight.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Diez latidos de un ECG no son diez pacientes. Contarlos por separado hace que el estudio parezca mayor y más preciso, y da demasiado peso a quienes acuden a menudo.</translation>
    </message>
    <message>
        <source>One record for each patient, or results and intervals that allow for several. Both patients and records are counted.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un registro por paciente, o resultados e intervalos que tengan en cuenta que hay varios. Se cuentan tanto los pacientes como los registros.</translation>
    </message>
    <message>
        <source>Compare the number of patients with the number of beats, images, recordings or admissions.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Compare el número de pacientes con el de latidos, imágenes, registros o ingresos.</translation>
    </message>
    <message>
        <source>Please give the numbers of both patients and records, and either report results per patient or allow for repeated records in the analysis.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen el número de pacientes y el de registros, y presenten los resultados por paciente o tengan en cuenta los registros repetidos en el análisis.</translation>
    </message>
    <message>
        <source>Repeated records are counted as separate patients</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los registros repetidos se cuentan como pacientes distintos</translation>
    </message>
    <message>
        <source>Timing of inputs</source>
        <extracomment>robust-ml</extracomment>
        <translation>Momento de las variables</translation>
    </message>
    <message>
        <source>Would every input be known at the moment the prediction is needed?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se conocerían todas las variables de entrada en el momento en que se necesita la predicción?</translation>
    </message>
    <message>
        <source>Length of stay predicts death well, but nobody knows it on admission. Observations from the last hour before an arrest make prediction easy, and come too late to help.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La duración de la estancia predice bien la muerte, pero nadie la conoce al ingreso. Las observaciones de la última hora antes de un paro facilitan la predicción, y llegan demasiado tarde para ayudar.</translation>
    </message>
    <message>
        <source>A clear moment of prediction, early enough to act on. Nothing recorded later is used, including the length of follow-up.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un momento de predicción claro, con tiempo suficiente para actuar. No se usa nada registrado después, ni siquiera la duración del seguimiento.</translation>
    </message>
    <message>
        <source>The list of inputs (also called predictors or features), and when each was recorded.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La lista de variables de entrada (también llamadas predictores o «features») y cuándo se registró cada una.</translation>
    </message>
    <message>
        <source>Please state when the prediction would be made and when each input is recorded. Please repeat the analysis without any input that would not yet be known.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen cuándo se haría la predicción y cuándo se registra cada variable de entrada. Repitan el análisis sin las variables que aún no se conocerían.</translation>
    </message>
    <message>
        <source>The model uses information that comes too late</source>
        <extracomment>robust-ml</extracomment>
        <translation>El modelo usa información que llega demasiado tarde</translation>
    </message>
    <message>
        <source>All inputs are known at the time of use</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Todas las variables se conocen en el momento de uso</translation>
    </message>
    <message>
        <source>A trustworthy outcome</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un desenlace fiable</translation>
    </message>
    <message>
        <source>Was the outcome decided by a method you would trust?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se determinó el desenlace con un método en el que usted confiaría?</translation>
    </message>
    <message>
        <source>The recorded outcome, or label, is used both to teach the model and to mark it. Billing codes and another program&apos;s output are cheap stand-ins that can miss many true cases.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El desenlace registrado, o etiqueta, sirve tanto para enseñar al modelo como para calificarlo. Los códigos de facturación y la salida de otro programa son sustitutos baratos que pueden pasar por alto muchos casos reales.</translation>
    </message>
    <message>
        <source>An accepted reference test or an expert panel, with a clear definition applied to everyone. Any stand-in was checked against that standard in a sample.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una prueba de referencia aceptada o un panel de expertos, con una definición clara aplicada a todos. Si se usó un sustituto, se contrastó con ese patrón en una muestra.</translation>
    </message>
    <message>
        <source>Methods, under outcome, labels, ground truth or reference standard.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en desenlace, etiquetas, «ground truth» o patrón de referencia.</translation>
    </message>
    <message>
        <source>Please define the outcome and say who or what assigned it. If codes or automated labels were used, please report how well they agree with expert review.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, definan el desenlace e indiquen quién o qué lo asignó. Si se usaron códigos o etiquetas automáticas, informen de su concordancia con la revisión por expertos.</translation>
    </message>
    <message>
        <source>The outcome is poorly defined or poorly measured</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>El desenlace está mal definido o mal medido</translation>
    </message>
    <message>
        <source>A well-defined outcome with a sound reference standard</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un desenlace bien definido, con un patrón de referencia sólido</translation>
    </message>
    <message>
        <source>Blinded outcome</source>
        <extracomment>robust-ml</extracomment>
        <translation>Desenlace valorado a ciegas</translation>
    </message>
    <message>
        <source>Was the outcome judged without sight of the model&apos;s prediction?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se valoró el desenlace sin ver la predicción del modelo?</translation>
    </message>
    <message>
        <source>A reader who knows the prediction tends to settle borderline cases in its favour. The model then seems more accurate than it is.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Quien conoce la predicción tiende a resolver los casos dudosos a favor de ella. El modelo parece entonces más exacto de lo que es.</translation>
    </message>
    <message>
        <source>The assessors were blinded, or the outcome was recorded before the model existed, or it needs no judgement, as with death from any cause.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los evaluadores estaban cegados, o el desenlace se registró antes de que existiera el modelo, o no requiere juicio, como la muerte por cualquier causa.</translation>
    </message>
    <message>
        <source>Methods, beside the outcome. Search for &apos;blind&apos;, &apos;masked&apos; or &apos;unaware&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, junto al desenlace. Busque «blind», «masked» o «unaware» (ciego, enmascarado, sin conocer).</translation>
    </message>
    <message>
        <source>Please state what those who judged the outcome knew of the model&apos;s predictions and inputs.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen qué sabían de las predicciones y las variables de entrada del modelo quienes valoraron el desenlace.</translation>
    </message>
    <message>
        <source>Outcome assessors could see the prediction</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los evaluadores del desenlace podían ver la predicción</translation>
    </message>
    <message>
        <source>The outcome was judged blind to the model</source>
        <extracomment>robust-ml</extracomment>
        <translation>El desenlace se valoró a ciegas respecto al modelo</translation>
    </message>
    <message>
        <source>Period of prediction</source>
        <extracomment>robust-ml</extracomment>
        <translation>Periodo de predicción</translation>
    </message>
    <message>
        <source>If the model predicts a future event, does it allow for how long each patient was followed?</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si el modelo predice un evento futuro, ¿tiene en cuenta cuánto tiempo se siguió a cada paciente?</translation>
    </message>
    <message>
        <source>A patient last seen alive after a week is not a one-year survivor. Treating the two alike ignores censoring, and gives a risk that applies to no particular period.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un paciente visto con vida por última vez a la semana no es un superviviente al año. Tratar a ambos por igual ignora la censura y da un riesgo que no corresponde a ningún periodo concreto.</translation>
    </message>
    <message>
        <source>A fixed period, such as 30 days, with nearly complete follow-up; or a survival method that handles censoring. For the diagnosis of a present condition, choose Not applicable.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un periodo fijo, como 30 días, con un seguimiento casi completo; o un método de supervivencia que tenga en cuenta la censura. Para el diagnóstico de una afección presente, elija «No procede».</translation>
    </message>
    <message>
        <source>The definition of the outcome, and the range of follow-up in the Results.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La definición del desenlace, y el rango del seguimiento en Resultados.</translation>
    </message>
    <message>
        <source>Please state the period over which the outcome is predicted, and explain how patients with shorter follow-up were handled.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen el periodo para el que se predice el desenlace y expliquen qué se hizo con los pacientes con un seguimiento más corto.</translation>
    </message>
    <message>
        <source>No fixed period, or unequal follow-up is ignored</source>
        <extracomment>robust-ml</extracomment>
        <translation>No hay un periodo fijo, o se ignora el seguimiento desigual</translation>
    </message>
    <message>
        <source>Length of follow-up is handled properly</source>
        <extracomment>robust-ml</extracomment>
        <translation>La duración del seguimiento se maneja correctamente</translation>
    </message>
    <message>
        <source>Reliable measurements</source>
        <extracomment>robust-ml</extracomment>
        <translation>Mediciones fiables</translation>
    </message>
    <message>
        <source>Were the inputs measured reliably, and in the same way for everyone?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se midieron las variables de entrada de forma fiable e igual en todos?</translation>
    </message>
    <message>
        <source>If the sickest patients were scanned on a different machine, the model may learn the machine instead of the disease. Inputs that vary between observers give unsteady predictions.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si a los pacientes más graves se les exploró con otro aparato, el modelo puede aprender el aparato en vez de la enfermedad. Las variables que cambian según el observador dan predicciones inestables.</translation>
    </message>
    <message>
        <source>Clear definitions, units, devices and protocols, which do not differ between patients with and without the outcome.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Definiciones, unidades, aparatos y protocolos claros, que no difieren entre los pacientes con y sin el desenlace.</translation>
    </message>
    <message>
        <source>Methods, under data collection or acquisition.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en recogida o adquisición de datos.</translation>
    </message>
    <message>
        <source>Please describe how each input was measured, and whether devices or protocols differed between sites or outcome groups.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan cómo se midió cada variable de entrada y si los aparatos o los protocolos difirieron entre centros o entre grupos de desenlace.</translation>
    </message>
    <message>
        <source>Inputs were measured unreliably or inconsistently</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables se midieron de forma poco fiable o desigual</translation>
    </message>
    <message>
        <source>Missing data</source>
        <extracomment>robust-ml
----------
topics</extracomment>
        <translation>Datos faltantes</translation>
    </message>
    <message>
        <source>Were missing values few, or handled sensibly?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Fueron pocos los valores faltantes, o se manejaron con sensatez?</translation>
    </message>
    <message>
        <source>Values are seldom missing by chance: lactate is measured in patients who look ill. Dropping everyone with a gap can leave a small and unusual group.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los valores rara vez faltan por azar: el lactato se mide a los pacientes con mal aspecto. Descartar a todos los que tienen algún dato faltante puede dejar un grupo pequeño y atípico.</translation>
    </message>
    <message>
        <source>The amount missing is given for each input. Gaps were rare, or were filled by a stated method (imputation) that would also work in practice.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se indica cuánto falta en cada variable. Los datos faltantes fueron escasos, o se completaron con un método declarado (imputación) que también funcionaría en la práctica.</translation>
    </message>
    <message>
        <source>Methods, under preprocessing; the flow diagram; the footnotes of the first table.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en preprocesamiento; el diagrama de flujo; las notas al pie de la primera tabla.</translation>
    </message>
    <message>
        <source>Please report how much was missing for each variable, how it was handled, and how any patients who were dropped differ from the rest.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, informen de cuántos datos faltaban en cada variable, cómo se manejaron y en qué difieren del resto los pacientes descartados, si los hubo.</translation>
    </message>
    <message>
        <source>Missing data were handled poorly</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los datos faltantes se manejaron mal</translation>
    </message>
    <message>
        <source>Missing data were few or well handled</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los datos faltantes fueron pocos o se manejaron bien</translation>
    </message>
    <message>
        <source>Inspection and cleaning</source>
        <extracomment>robust-ml</extracomment>
        <translation>Inspección y depuración</translation>
    </message>
    <message>
        <source>Were the data inspected and cleaned before modelling?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se inspeccionaron y depuraron los datos antes de crear el modelo?</translation>
    </message>
    <message>
        <source>A model accepts a weight of 700 kg or a duplicated record without complaint. Looking at each variable, alone and against the outcome, catches such errors early.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo acepta sin protestar un peso de 700 kg o un registro duplicado. Examinar cada variable, sola y frente al desenlace, detecta pronto estos errores.</translation>
    </message>
    <message>
        <source>The authors summarised the data first. They applied stated rules to noise, impossible values and duplicates, and counted what they removed.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los autores resumieron primero los datos. Aplicaron reglas declaradas al ruido, los valores imposibles y los duplicados, y contaron lo que eliminaron.</translation>
    </message>
    <message>
        <source>Methods, under preprocessing, quality control or exploratory analysis.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en preprocesamiento, control de calidad o análisis exploratorio.</translation>
    </message>
    <message>
        <source>Please describe how the data were checked for noise, impossible values and duplicates, and how many records were changed or removed.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan cómo se revisaron los datos en busca de ruido, valores imposibles y duplicados, y cuántos registros se modificaron o eliminaron.</translation>
    </message>
    <message>
        <source>The data were not adequately checked or cleaned</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los datos no se revisaron o depuraron adecuadamente</translation>
    </message>
    <message>
        <source>Clinicians on the team</source>
        <extracomment>robust-ml</extracomment>
        <translation>Clínicos en el equipo</translation>
    </message>
    <message>
        <source>Did clinicians help to design the study?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Participaron clínicos en el diseño del estudio?</translation>
    </message>
    <message>
        <source>It takes a clinician to notice that a prescription merely reflects a diagnosis already made. Without one, a team can solve a problem that no ward has.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Hace falta un clínico para advertir que una prescripción solo refleja un diagnóstico ya hecho. Sin él, un equipo puede resolver un problema que ningún servicio tiene.</translation>
    </message>
    <message>
        <source>Clinicians from the relevant specialty shaped the question, the outcome and the reading of the results.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Clínicos de la especialidad pertinente dieron forma a la pregunta, al desenlace y a la interpretación de los resultados.</translation>
    </message>
    <message>
        <source>The Methods, the authors&apos; affiliations and the statement of contributions.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, las afiliaciones de los autores y la declaración de contribuciones.</translation>
    </message>
    <message>
        <source>Please describe how clinicians contributed to the study question, the design and the interpretation.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan cómo contribuyeron los clínicos a la pregunta del estudio, al diseño y a la interpretación.</translation>
    </message>
    <message>
        <source>The study lacked clinical input</source>
        <extracomment>robust-ml</extracomment>
        <translation>Al estudio le faltó participación clínica</translation>
    </message>
    <message>
        <source>Clinicians helped to design the study</source>
        <extracomment>robust-ml</extracomment>
        <translation>Participaron clínicos en el diseño del estudio</translation>
    </message>
    <message>
        <source>Feature engineering</source>
        <extracomment>robust-ml
----------
glossary</extracomment>
        <translation>Ingeniería de variables</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>robust-ml</extracomment>
        <translation>Variables</translation>
    </message>
    <message>
        <source>A feature is simply an input: age, creatinine, or a measurement taken from an ECG. Ask how the inputs were chosen and prepared, and whether the answer slipped in among them.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una variable («feature») es simplemente un dato de entrada: la edad, la creatinina o una medida tomada de un ECG. Pregúntese cómo se eligieron y prepararon las variables, y si la respuesta se coló entre ellas.</translation>
    </message>
    <message>
        <source>Number of inputs</source>
        <extracomment>robust-ml</extracomment>
        <translation>Número de variables</translation>
    </message>
    <message>
        <source>Is the number of candidate inputs modest for the amount of data?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Es moderado el número de variables candidatas para la cantidad de datos?</translation>
    </message>
    <message>
        <source>Search 500 inputs in 100 patients, and some will predict the outcome by chance. Every input that was considered counts, not just those that were kept.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si se exploran 500 variables en 100 pacientes, algunas predirán el desenlace por azar. Cuentan todas las que se consideraron, no solo las que se conservaron.</translation>
    </message>
    <message>
        <source>Many events for each candidate input, or a method that firmly restrains the model. For a network that reads raw images or signals, choose Not applicable.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Muchos eventos por cada variable candidata, o un método que restrinja con firmeza el modelo. Para una red que lee imágenes o señales en bruto, elija «No procede».</translation>
    </message>
    <message>
        <source>Methods, under features or predictors. Set the number before selection against the number of events.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en variables o predictores. Compare su número antes de la selección con el número de eventos.</translation>
    </message>
    <message>
        <source>Please give the number of candidate inputs before any selection, and justify it against the number of events in the training data.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen el número de variables candidatas antes de cualquier selección y justifíquenlo frente al número de eventos de los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Too many inputs for the amount of data</source>
        <extracomment>robust-ml</extracomment>
        <translation>Demasiadas variables para la cantidad de datos</translation>
    </message>
    <message>
        <source>Choice of inputs</source>
        <extracomment>robust-ml</extracomment>
        <translation>Elección de las variables</translation>
    </message>
    <message>
        <source>Were the inputs chosen in a sound way?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se eligieron las variables de entrada de forma adecuada?</translation>
    </message>
    <message>
        <source>Automatic selection can keep noise and drop a known risk factor. In a small study, a slightly different sample often gives a different list. Selection earns no credit in itself.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La selección automática puede conservar ruido y descartar un factor de riesgo conocido. En un estudio pequeño, una muestra algo distinta suele dar otra lista. La selección no es un mérito en sí misma.</translation>
    </message>
    <message>
        <source>The inputs were fixed in advance, or all were kept, or a stated method chose much the same ones each time it was repeated.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables se fijaron de antemano, o se conservaron todas, o un método declarado eligió casi las mismas cada vez que se repitió.</translation>
    </message>
    <message>
        <source>Methods, under feature selection. Look for terms such as LASSO, stepwise or recursive elimination.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en selección de variables. Busque términos como LASSO, «stepwise» (por pasos) o «recursive elimination» (eliminación recursiva).</translation>
    </message>
    <message>
        <source>Please explain how the final inputs were chosen and, if the data guided the choice, how stable it was across resamples.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, expliquen cómo se eligieron las variables finales y, si la elección se guio por los datos, cuál fue su estabilidad entre remuestreos.</translation>
    </message>
    <message>
        <source>The choice of inputs is unsound or unstable</source>
        <extracomment>robust-ml</extracomment>
        <translation>La elección de las variables es inadecuada o inestable</translation>
    </message>
    <message>
        <source>Inputs that make sense</source>
        <extracomment>robust-ml</extracomment>
        <translation>Variables con sentido</translation>
    </message>
    <message>
        <source>Did clinical knowledge guide what the model was given?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Guio el conocimiento clínico lo que se le dio al modelo?</translation>
    </message>
    <message>
        <source>An input with no plausible link to the disease, such as a ward number, may work in one hospital only. Leaving out an established predictor wastes what is already known.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una variable sin relación plausible con la enfermedad, como el número de sala, puede funcionar en un solo hospital. Omitir un predictor establecido desaprovecha lo que ya se sabe.</translation>
    </message>
    <message>
        <source>Experts or earlier studies informed the inputs. The known predictors are there, and odd ones are discussed.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables se basaron en expertos o en estudios previos. Están los predictores conocidos y se comentan los extraños.</translation>
    </message>
    <message>
        <source>The list of inputs, and the reasons given in the Introduction or Methods.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La lista de variables de entrada y los motivos dados en Introducción o Métodos.</translation>
    </message>
    <message>
        <source>Please give the clinical reasons for the inputs, and explain the absence of any established predictor.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen los motivos clínicos de las variables de entrada y, si falta algún predictor establecido, expliquen su ausencia.</translation>
    </message>
    <message>
        <source>The inputs lack a clinical rationale</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables carecen de justificación clínica</translation>
    </message>
    <message>
        <source>The inputs were chosen on clinical grounds</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables se eligieron con criterio clínico</translation>
    </message>
    <message>
        <source>Inputs apart from outcome</source>
        <extracomment>robust-ml</extracomment>
        <translation>Variables separadas del desenlace</translation>
    </message>
    <message>
        <source>Are the inputs separate from the definition of the outcome?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Están las variables de entrada separadas de la definición del desenlace?</translation>
    </message>
    <message>
        <source>If diabetes is defined by glucose, a model that is given glucose merely rediscovers the definition. Its score will be excellent and will teach you nothing.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si la diabetes se define por la glucosa, un modelo que recibe la glucosa se limita a redescubrir la definición. Su métrica será excelente y no le enseñará nada.</translation>
    </message>
    <message>
        <source>No input is part of the outcome&apos;s definition, or a near copy of it. Where there is overlap, results are also given without that input.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Ninguna variable forma parte de la definición del desenlace ni es casi una copia de ella. Si hay solapamiento, se dan también los resultados sin esa variable.</translation>
    </message>
    <message>
        <source>Read the list of inputs beside the definition of the outcome. Be wary if one input dominates.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Lea la lista de variables de entrada junto a la definición del desenlace. Tenga cautela si una variable domina.</translation>
    </message>
    <message>
        <source>Please state whether any input contributed to the definition of the outcome and, if so, report performance without it.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen si alguna variable de entrada contribuyó a la definición del desenlace y, en tal caso, informen del rendimiento sin ella.</translation>
    </message>
    <message>
        <source>An input is part of the outcome&apos;s definition</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una variable forma parte de la definición del desenlace</translation>
    </message>
    <message>
        <source>Split first, prepare second</source>
        <extracomment>robust-ml</extracomment>
        <translation>Primero dividir, luego preparar</translation>
    </message>
    <message>
        <source>Were scaling, filling gaps, choosing inputs and oversampling all based on the training data alone?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se basaron el escalado, la imputación, la selección de variables y el sobremuestreo solo en los datos de entrenamiento?</translation>
    </message>
    <message>
        <source>Oversampling adds copies or near copies of the rarer cases. Done before the split, it puts copies of test cases into training. Choosing inputs on all the data also leaks the answers.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El sobremuestreo añade copias exactas o aproximadas de los casos menos frecuentes. Si se hace antes de la partición, introduce copias de casos de prueba en el entrenamiento. Elegir las variables con todos los datos también filtra las respuestas.</translation>
    </message>
    <message>
        <source>The split came first, and these steps were redone inside each round of any cross-validation. If only simple scaling came before the split, the harm is usually small: answer Partly and consider a lower severity.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La partición se hizo primero y, si hubo validación cruzada, estos pasos se repitieron dentro de cada ronda. Si solo un escalado simple precedió a la partición, el daño suele ser pequeño: responda «En parte» y considere una gravedad más baja.</translation>
    </message>
    <message>
        <source>The order of steps in the Methods, and any diagram of the workflow. Search for &apos;SMOTE&apos;, &apos;oversampling&apos; and &apos;imputation&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El orden de los pasos en Métodos y cualquier diagrama del proceso. Busque «SMOTE», «oversampling» (sobremuestreo) e «imputation» (imputación).</translation>
    </message>
    <message>
        <source>Please state the order of the splitting, preprocessing, selection and oversampling steps. If any used test data, please repeat the analysis with that step confined to the training data.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen el orden de los pasos de partición, preprocesamiento, selección y sobremuestreo. Si alguno usó datos de prueba, repitan el análisis limitando ese paso a los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Data preparation leaked test data into training</source>
        <extracomment>robust-ml</extracomment>
        <translation>La preparación causó una fuga de datos de prueba al entrenamiento</translation>
    </message>
    <message>
        <source>Data preparation used the training data alone</source>
        <extracomment>robust-ml</extracomment>
        <translation>La preparación usó solo los datos de entrenamiento</translation>
    </message>
    <message>
        <source>Model development</source>
        <extracomment>robust-ml</extracomment>
        <translation>Desarrollo del modelo</translation>
    </message>
    <message>
        <source>Development</source>
        <extracomment>robust-ml</extracomment>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>A model learns from training data, is adjusted on tuning data and is examined on test data. Most inflated results come from mixing these up. Authors use &apos;validation&apos; for either of the last two.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo aprende con los datos de entrenamiento, se afina con los de ajuste y se examina con los de prueba. La mayoría de los resultados inflados vienen de mezclarlos. Los autores llaman «validación» a cualquiera de los dos últimos.</translation>
    </message>
    <message>
        <source>Enough events</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Eventos suficientes</translation>
    </message>
    <message>
        <source>Did enough patients have the outcome, both for building the model and for testing it?</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>¿Hubo suficientes pacientes con el desenlace, tanto para crear el modelo como para probarlo?</translation>
    </message>
    <message>
        <source>Events matter more than patients: 5,000 patients with 30 deaths make a small study. With few events the model learns chance patterns, and its test score is largely luck.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Los eventos importan más que los pacientes: 5000 pacientes con 30 muertes son un estudio pequeño. Con pocos eventos, el modelo aprende patrones casuales y su métrica en la prueba es en gran parte suerte.</translation>
    </message>
    <message>
        <source>A sample size justified by calculation, such as Riley&apos;s method; flexible models usually need more. As a rough guide, a test needs 100 patients with the outcome and 100 without. For a measured value, count patients instead.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un tamaño muestral justificado con un cálculo, como el método de Riley; los modelos flexibles suelen necesitar más. Como orientación, una prueba necesita 100 pacientes con el desenlace y 100 sin él. Si se predice un valor medido, cuente pacientes en vez de eventos.</translation>
    </message>
    <message>
        <source>The first paragraph of the Results and the flow diagram. Count patients with the outcome, not scans or recordings.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>El primer párrafo de Resultados y el diagrama de flujo. Cuente los pacientes con el desenlace, no las exploraciones ni los registros.</translation>
    </message>
    <message>
        <source>Please give the number of patients with the outcome in the training and test data, and justify both sample sizes.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Por favor, indiquen el número de pacientes con el desenlace en los datos de entrenamiento y de prueba, y justifiquen ambos tamaños muestrales.</translation>
    </message>
    <message>
        <source>Too few events to build or test the model</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Eventos insuficientes para crear o probar el modelo</translation>
    </message>
    <message>
        <source>Plenty of events for building and testing</source>
        <extracomment>robust-ml</extracomment>
        <translation>Eventos abundantes para crear y probar el modelo</translation>
    </message>
    <message>
        <source>Split by patient</source>
        <extracomment>robust-ml
----------
topics</extracomment>
        <translation>Partición por paciente</translation>
    </message>
    <message>
        <source>Did all of each patient&apos;s data stay on one side of the split?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Quedaron todos los datos de cada paciente en un mismo lado de la partición?</translation>
    </message>
    <message>
        <source>Two ECGs from one person look much alike. If one is used for training and the other for testing, the model can score by recognising the person. That will not help with a new patient.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Dos ECG de una misma persona se parecen mucho. Si uno se usa para el entrenamiento y el otro para la prueba, el modelo puede acertar reconociendo a la persona. Eso no servirá con un paciente nuevo.</translation>
    </message>
    <message>
        <source>Patients were allocated, not images, beats or visits, and the same holds in any cross-validation. With one record for each patient, the answer is yes.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se asignaron pacientes, no imágenes, latidos ni visitas, también en la validación cruzada si la hubo. Con un solo registro por paciente, la respuesta es sí.</translation>
    </message>
    <message>
        <source>Methods, under data split. If records outnumber patients, look for &apos;patient level&apos; or &apos;grouped&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en partición de los datos. Si hay más registros que pacientes, busque «patient level» (por paciente) o «grouped» (agrupado).</translation>
    </message>
    <message>
        <source>Please confirm that no patient contributed to both the training and the test data. If some did, please split by patient and report the results again.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, confirmen que ningún paciente aportó datos tanto al entrenamiento como a la prueba. Si alguno lo hizo, hagan la partición por paciente y presenten de nuevo los resultados.</translation>
    </message>
    <message>
        <source>The same patients appear in training and test data</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los mismos pacientes aparecen en los datos de entrenamiento y de prueba</translation>
    </message>
    <message>
        <source>No patient is in both training and test data</source>
        <extracomment>robust-ml</extracomment>
        <translation>Ningún paciente está a la vez en los datos de entrenamiento y de prueba</translation>
    </message>
    <message>
        <source>Realistic test prevalence</source>
        <extracomment>robust-ml</extracomment>
        <translation>Prevalencia realista en la prueba</translation>
    </message>
    <message>
        <source>Is the outcome about as common in the test data as it would be in practice?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Es el desenlace más o menos tan frecuente en los datos de prueba como lo sería en la práctica?</translation>
    </message>
    <message>
        <source>Take a test with 90% sensitivity and specificity. Nine in ten positives are true when half the patients are ill, but only one in twelve when 1% are. Accuracy and the F1 score shift with prevalence too.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Piense en una prueba con un 90 % de sensibilidad y de especificidad. Nueve de cada diez positivos son verdaderos si la mitad de los pacientes están enfermos, pero solo uno de cada doce si lo está el 1 %. La exactitud y la métrica F1 también cambian con la prevalencia.</translation>
    </message>
    <message>
        <source>The test data keep their natural mix. Failing that, predictive values are recalculated for a realistic prevalence.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los datos de prueba conservan su composición natural. En su defecto, los valores predictivos se recalculan para una prevalencia realista.</translation>
    </message>
    <message>
        <source>The counts in the test set. Be wary of an exact half-and-half mix.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los recuentos del conjunto de prueba. Tenga cautela si el reparto es exactamente mitad y mitad.</translation>
    </message>
    <message>
        <source>Please report performance in test data with the natural prevalence, and give the predictive values expected in the intended setting.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, informen del rendimiento en datos de prueba con la prevalencia natural y den los valores predictivos esperados en el ámbito previsto.</translation>
    </message>
    <message>
        <source>The test data have an unrealistic share of cases</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los datos de prueba tienen una proporción de casos poco realista</translation>
    </message>
    <message>
        <source>Safe handling of imbalance</source>
        <extracomment>robust-ml</extracomment>
        <translation>Manejo seguro del desequilibrio</translation>
    </message>
    <message>
        <source>Were the outcome groups left in their natural proportions, or rebalanced with due care?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se dejaron los grupos de desenlace en sus proporciones naturales, o se reequilibraron con el debido cuidado?</translation>
    </message>
    <message>
        <source>Some authors copy rare cases, drop common ones or add weights to even out the groups. The model then thinks the disease is common, and overstates risk. Leaving the groups alone is no fault.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Algunos autores copian casos raros, descartan casos frecuentes o añaden pesos para igualar los grupos. El modelo cree entonces que la enfermedad es frecuente y sobrestima el riesgo. Dejar los grupos como están no es un defecto.</translation>
    </message>
    <message>
        <source>No rebalancing at all. Or rebalancing of the training data only, after which the predicted risks were checked and corrected at the natural prevalence.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Ningún reequilibrado. O un reequilibrado solo de los datos de entrenamiento, tras el cual los riesgos predichos se comprobaron y corrigieron con la prevalencia natural.</translation>
    </message>
    <message>
        <source>Methods. Search for &apos;imbalance&apos;, &apos;SMOTE&apos;, &apos;oversampling&apos;, &apos;undersampling&apos; or &apos;class weights&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos. Busque «imbalance» (desequilibrio), «SMOTE», «oversampling» (sobremuestreo), «undersampling» (submuestreo) o «class weights» (pesos de clase).</translation>
    </message>
    <message>
        <source>If the classes were rebalanced, please give results without rebalancing as well, and show calibration at the natural prevalence.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si se reequilibraron las clases, por favor, den también los resultados sin reequilibrar y muestren la calibración con la prevalencia natural.</translation>
    </message>
    <message>
        <source>Rebalancing may have distorted the predicted risks</source>
        <extracomment>robust-ml</extracomment>
        <translation>El reequilibrado puede haber distorsionado los riesgos predichos</translation>
    </message>
    <message>
        <source>Choice of algorithm</source>
        <extracomment>robust-ml</extracomment>
        <translation>Elección del algoritmo</translation>
    </message>
    <message>
        <source>Is the choice of algorithm backed by a reason or by a fair comparison?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se apoya la elección del algoritmo en un motivo o en una comparación justa?</translation>
    </message>
    <message>
        <source>No algorithm is best for every task, and a complex one often does no better than regression. Trying just one, chosen for a reason, is no fault. Trying dozens invites a lucky winner.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Ningún algoritmo es el mejor para todas las tareas, y a menudo uno complejo no supera a la regresión. Probar solo uno, elegido con un motivo, no es un defecto. Probar docenas favorece que gane uno por suerte.</translation>
    </message>
    <message>
        <source>One method chosen in advance to suit the data, or a few compared with equal effort. All that were tried are reported.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un método elegido de antemano por adecuarse a los datos, o unos pocos comparados con igual esfuerzo. Se informa de todos los que se probaron.</translation>
    </message>
    <message>
        <source>Methods, under model development, and any table of candidate models.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en desarrollo del modelo, y cualquier tabla de modelos candidatos.</translation>
    </message>
    <message>
        <source>Please explain why this algorithm was chosen, and list any others that were tried, with their results.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, expliquen por qué se eligió este algoritmo y, si se probaron otros, enumérenlos con sus resultados.</translation>
    </message>
    <message>
        <source>The choice of algorithm is not justified</source>
        <extracomment>robust-ml</extracomment>
        <translation>La elección del algoritmo no está justificada</translation>
    </message>
    <message>
        <source>Tuning the settings</source>
        <extracomment>robust-ml</extracomment>
        <translation>Ajuste de hiperparámetros</translation>
    </message>
    <message>
        <source>Were the model&apos;s settings fixed in advance, or tuned on data held back from fitting?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se fijó de antemano la configuración del modelo, o se ajustó con datos apartados del entrenamiento?</translation>
    </message>
    <message>
        <source>Settings such as the depth of a tree (hyperparameters) control how closely a model fits. Judged on the data it learnt from, the version that memorises most will always win.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las opciones de configuración (hiperparámetros), como la profundidad de un árbol, controlan cuánto se ciñe un modelo a los datos. Si se juzga con los datos de los que aprendió, siempre ganará la versión que más memoriza.</translation>
    </message>
    <message>
        <source>Stated settings, or a search by cross-validation: parts of the training data take turns as a mock exam. Each part has a similar share of events. A separate tuning set also serves in a large study.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una configuración declarada, o una búsqueda por validación cruzada: partes de los datos de entrenamiento sirven por turnos de simulacro de examen. Cada parte tiene una proporción similar de eventos. En un estudio grande también sirve un conjunto de ajuste aparte.</translation>
    </message>
    <message>
        <source>Methods, under tuning, hyperparameters or grid search.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en ajuste («tuning»), hiperparámetros o búsqueda en cuadrícula («grid search»).</translation>
    </message>
    <message>
        <source>Please state which settings were tried, on which data they were compared, and which values were chosen.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen qué configuraciones se probaron, con qué datos se compararon y qué valores se eligieron.</translation>
    </message>
    <message>
        <source>The model&apos;s settings were tuned unsoundly</source>
        <extracomment>robust-ml</extracomment>
        <translation>La configuración del modelo se ajustó de forma inadecuada</translation>
    </message>
    <message>
        <source>When training stopped</source>
        <extracomment>robust-ml</extracomment>
        <translation>Fin del entrenamiento</translation>
    </message>
    <message>
        <source>If the model is a neural network, was there a sound rule for when to stop training?</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si el modelo es una red neuronal, ¿hubo una regla adecuada para decidir cuándo detener el entrenamiento?</translation>
    </message>
    <message>
        <source>A network left to train for too long starts to memorise its examples. The usual guard is to stop when it no longer improves on data held back for that purpose.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una red que se entrena demasiado tiempo empieza a memorizar sus ejemplos. La precaución habitual es parar cuando deja de mejorar en datos reservados para ese fin.</translation>
    </message>
    <message>
        <source>Stopping was guided by a held-back part of the training data, never by the test data. For other kinds of model, choose Not applicable.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La parada se guio por una parte reservada de los datos de entrenamiento, nunca por los datos de prueba. Para otros tipos de modelo, elija «No procede».</translation>
    </message>
    <message>
        <source>Methods, under training. Search for &apos;early stopping&apos; or &apos;epochs&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en entrenamiento. Busque «early stopping» (parada temprana) o «epochs» (épocas).</translation>
    </message>
    <message>
        <source>Please state the rule for stopping training, and which data it relied on.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen la regla para detener el entrenamiento y en qué datos se basó.</translation>
    </message>
    <message>
        <source>No sound rule for stopping the network&apos;s training</source>
        <extracomment>robust-ml</extracomment>
        <translation>Sin una regla adecuada para detener el entrenamiento de la red</translation>
    </message>
    <message>
        <source>Frozen before testing</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Modelo cerrado antes de la prueba</translation>
    </message>
    <message>
        <source>Were the model and its cut-off settled before anyone saw the test results?</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>¿Se fijaron el modelo y su punto de corte antes de que nadie viera los resultados de la prueba?</translation>
    </message>
    <message>
        <source>Try twenty models on the test data, and the winner is partly just lucky. Any choice made there, even the cut-off for a positive result, flatters the score.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Si se ensayan veinte modelos con los datos de prueba, el ganador lo es en parte por suerte. Cualquier elección hecha con ellos, incluso el punto de corte para un resultado positivo, infla la métrica.</translation>
    </message>
    <message>
        <source>The algorithm, inputs, settings and cut-off were all chosen on training or tuning data. The finished model then met the test data once.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El algoritmo, las variables, la configuración y el punto de corte se eligieron con datos de entrenamiento o de ajuste. Después, el modelo terminado se aplicó una sola vez a los datos de prueba.</translation>
    </message>
    <message>
        <source>Methods, under model selection or threshold. Be wary if the final model is picked after a table of test scores.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos, en selección del modelo o umbral. Tenga cautela si el modelo final se elige tras una tabla de métricas de prueba.</translation>
    </message>
    <message>
        <source>Please state which data were used to choose the final model and its threshold, and whether the test results were seen before those choices were made.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Por favor, indiquen qué datos se usaron para elegir el modelo final y su umbral, y si se vieron los resultados de la prueba antes de tomar esas decisiones.</translation>
    </message>
    <message>
        <source>The test data helped to choose the model or cut-off</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Los datos de prueba ayudaron a elegir el modelo o el punto de corte</translation>
    </message>
    <message>
        <source>The model was frozen before its final test</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>El modelo se fijó antes de su prueba final</translation>
    </message>
    <message>
        <source>A held-out result</source>
        <extracomment>robust-ml</extracomment>
        <translation>Resultado en datos reservados</translation>
    </message>
    <message>
        <source>Is performance reported on data set aside from both training and tuning?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se informa del rendimiento en datos apartados tanto del entrenamiento como del ajuste de hiperparámetros?</translation>
    </message>
    <message>
        <source>A score on the training data is like an exam with the answers to hand. The best score from a tuning search is also too high. Without a separate estimate, the true performance is unknown.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una métrica obtenida con los datos de entrenamiento es como un examen con las respuestas a mano. La mejor métrica de una búsqueda de hiperparámetros también es demasiado alta. Sin una estimación aparte, se desconoce el rendimiento real.</translation>
    </message>
    <message>
        <source>Results from a held-out test set. In a small study it is better to repeat the whole process, tuning included, by bootstrapping or nested cross-validation.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Resultados de un conjunto de prueba reservado. En un estudio pequeño es mejor repetir todo el proceso, incluido el ajuste de hiperparámetros, mediante bootstrap o validación cruzada anidada.</translation>
    </message>
    <message>
        <source>The headings and footnotes of the results tables. Ask what else each dataset was used for.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los encabezados y las notas al pie de las tablas de resultados. Pregúntese para qué más se usó cada conjunto de datos.</translation>
    </message>
    <message>
        <source>Please report performance on data used for neither training nor tuning, or by bootstrapping or nested cross-validation of the whole modelling process.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, informen del rendimiento en datos no usados ni para el entrenamiento ni para el ajuste de hiperparámetros, o mediante bootstrap o validación cruzada anidada de todo el proceso de modelado.</translation>
    </message>
    <message>
        <source>Performance is known only from training or tuning data</source>
        <extracomment>robust-ml</extracomment>
        <translation>El rendimiento solo se conoce en datos de entrenamiento o de ajuste</translation>
    </message>
    <message>
        <source>Check for overfitting</source>
        <extracomment>robust-ml</extracomment>
        <translation>Comprobación del sobreajuste</translation>
    </message>
    <message>
        <source>Does performance hold up between the training data and the test data?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se mantiene el rendimiento al pasar de los datos de entrenamiento a los de prueba?</translation>
    </message>
    <message>
        <source>An overfitted model has learnt the quirks of its training patients. A fall in the area under the ROC curve (AUC) from 0.99 to 0.80 is a warning that it may fall further elsewhere.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo sobreajustado ha aprendido las peculiaridades de sus pacientes de entrenamiento. Una caída del área bajo la curva ROC (AUC) de 0,99 a 0,80 avisa de que puede caer más en otro lugar.</translation>
    </message>
    <message>
        <source>Training or cross-validation scores are shown beside the test scores. The gap is small.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las métricas de entrenamiento o de validación cruzada se muestran junto a las de prueba. La diferencia es pequeña.</translation>
    </message>
    <message>
        <source>The results tables, and any learning curves.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las tablas de resultados y las curvas de aprendizaje, si las hay.</translation>
    </message>
    <message>
        <source>Please show performance in development and in testing side by side, and comment on any gap.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, muestren juntos el rendimiento en el desarrollo y en la prueba, y comenten cualquier diferencia.</translation>
    </message>
    <message>
        <source>Performance drops markedly from training to testing</source>
        <extracomment>robust-ml</extracomment>
        <translation>El rendimiento cae notablemente del entrenamiento a la prueba</translation>
    </message>
    <message>
        <source>The abstract&apos;s number</source>
        <extracomment>robust-ml</extracomment>
        <translation>La cifra del resumen</translation>
    </message>
    <message>
        <source>Does the abstract&apos;s main figure come from the final test?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Procede de la prueba final la cifra principal del resumen?</translation>
    </message>
    <message>
        <source>Most readers remember only the abstract. A paper holds many scores, and the highest often comes from training or tuning.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La mayoría de los lectores solo recuerdan el resumen. Un artículo contiene muchas métricas, y la más alta procede a menudo del entrenamiento o del ajuste de hiperparámetros.</translation>
    </message>
    <message>
        <source>The abstract gives the final model&apos;s test result and says which data it came from. If it gives another score that is nearly the same, answer Partly.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El resumen da el resultado del modelo final en la prueba y dice de qué datos procede. Si da otra métrica que es casi igual, responda «En parte».</translation>
    </message>
    <message>
        <source>Find the abstract&apos;s figure in the tables. Note the row, the model and the dataset.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Localice la cifra del resumen en las tablas. Fíjese en la fila, el modelo y el conjunto de datos.</translation>
    </message>
    <message>
        <source>Please report the final test result in the abstract, and label any figure that comes from training or cross-validation.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, presenten en el resumen el resultado de la prueba final e identifiquen como tal cualquier cifra que proceda del entrenamiento o de la validación cruzada.</translation>
    </message>
    <message>
        <source>The abstract&apos;s figure is not from the final test</source>
        <extracomment>robust-ml</extracomment>
        <translation>La cifra del resumen no procede de la prueba final</translation>
    </message>
    <message>
        <source>The abstract reports the final test</source>
        <extracomment>robust-ml</extracomment>
        <translation>El resumen informa de la prueba final</translation>
    </message>
    <message>
        <source>A consistent headline</source>
        <extracomment>robust-ml</extracomment>
        <translation>Cifras principales coherentes</translation>
    </message>
    <message>
        <source>Can the headline figures all be true of the model they are credited to?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Pueden ser ciertas a la vez todas las cifras principales para el modelo al que se atribuyen?</translation>
    </message>
    <message>
        <source>Figures from one test are tied together: accuracy must lie between sensitivity and specificity. If they clash, or belong to another model&apos;s row, you cannot know which to believe.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las cifras de una misma prueba están ligadas: la exactitud debe quedar entre la sensibilidad y la especificidad. Si se contradicen, o pertenecen a la fila de otro modelo, no se puede saber cuál creer.</translation>
    </message>
    <message>
        <source>One two-by-two table gives all the figures, allowing for rounding, and they belong to the model named. Averages over several rounds need not fit one table exactly.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una sola tabla de 2 × 2 da todas las cifras, salvo por el redondeo, y estas pertenecen al modelo indicado. Los promedios de varias rondas no tienen por qué encajar exactamente en una tabla.</translation>
    </message>
    <message>
        <source>The abstract and the main results table. Enter the figures on the Numbers screen.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El resumen y la tabla principal de resultados. Introduzca las cifras en la pantalla Cifras.</translation>
    </message>
    <message>
        <source>We could not reconcile the headline figures. Please supply the counts behind them, and confirm which model and dataset they describe.</source>
        <extracomment>robust-ml</extracomment>
        <translation>No hemos podido conciliar las cifras principales. Por favor, faciliten los recuentos en que se basan y confirmen a qué modelo y conjunto de datos corresponden.</translation>
    </message>
    <message>
        <source>The headline figures cannot be reconciled</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las cifras principales no se pueden conciliar</translation>
    </message>
    <message>
        <source>Counts that add up</source>
        <extracomment>robust-ml</extracomment>
        <translation>Recuentos que cuadran</translation>
    </message>
    <message>
        <source>Do the numbers of patients add up from recruitment to analysis?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Cuadra el número de pacientes desde el reclutamiento hasta el análisis?</translation>
    </message>
    <message>
        <source>Training and test sets that sum to more than the cohort are usually a slip of the pen. Sometimes they reveal overlap or added copies; if so, raise the severity.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Si los conjuntos de entrenamiento y de prueba suman más que la cohorte, suele ser una errata. A veces revela un solapamiento o copias añadidas; en ese caso, suba la gravedad.</translation>
    </message>
    <message>
        <source>The number screened, less exclusions, equals the number analysed. The sets sum to that total, and the text agrees with the tables.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El número de cribados, menos las exclusiones, es igual al de analizados. Los conjuntos suman ese total y el texto coincide con las tablas.</translation>
    </message>
    <message>
        <source>The flow diagram, the description of the split and the column headings of the tables.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El diagrama de flujo, la descripción de la partición y los encabezados de columna de las tablas.</translation>
    </message>
    <message>
        <source>Please reconcile the numbers screened, excluded and allocated to each dataset, ideally in a flow diagram.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, concilien el número de pacientes cribados, excluidos y asignados a cada conjunto de datos, a ser posible en un diagrama de flujo.</translation>
    </message>
    <message>
        <source>The patient counts do not add up</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los recuentos de pacientes no cuadran</translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <extracomment>robust-ml
----------
pickering
----------
topics</extracomment>
        <translation>Intervalos de confianza</translation>
    </message>
    <message>
        <source>Do the main results come with confidence intervals?</source>
        <extracomment>robust-ml
----------
pickering</extracomment>
        <translation>¿Se acompañan los resultados principales de intervalos de confianza?</translation>
    </message>
    <message>
        <source>Finding 16 of 20 cases gives a sensitivity of 80%, but the truth could be anywhere from 58% to 92%. Without intervals, a small lead over another model may be chance.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Detectar 16 de 20 casos da una sensibilidad del 80 %, pero el valor real podría estar en cualquier punto entre el 58 % y el 92 %. Sin intervalos, una pequeña ventaja sobre otro modelo puede ser azar.</translation>
    </message>
    <message>
        <source>A 95% interval for each main test result, and for any difference between models. The spread across cross-validation rounds is not a confidence interval.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un intervalo del 95 % para cada resultado principal de la prueba y para cualquier diferencia entre modelos. La dispersión entre rondas de validación cruzada no es un intervalo de confianza.</translation>
    </message>
    <message>
        <source>The abstract and the main results table.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El resumen y la tabla principal de resultados.</translation>
    </message>
    <message>
        <source>Please add 95% confidence intervals for the main measures of performance and for differences between models.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, añadan intervalos de confianza del 95 % para las principales medidas de rendimiento y para las diferencias entre modelos.</translation>
    </message>
    <message>
        <source>The main results lack confidence intervals</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los resultados principales carecen de intervalos de confianza</translation>
    </message>
    <message>
        <source>The main results have confidence intervals</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los resultados principales tienen intervalos de confianza</translation>
    </message>
    <message>
        <source>Calibration</source>
        <extracomment>robust-ml
----------
pickering
----------
glossary
----------
topics</extracomment>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Does the paper show that predicted risks match what really happened?</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>¿Muestra el artículo que los riesgos predichos coinciden con lo que ocurrió en realidad?</translation>
    </message>
    <message>
        <source>Of 100 patients given a 20% risk, about 20 should have the event. This is calibration. A model can rank patients well, with a high AUC, and still double everyone&apos;s risk.</source>
        <extracomment>robust-ml</extracomment>
        <translation>De 100 pacientes a quienes se asigna un riesgo del 20 %, unos 20 deberían presentar el evento. Eso es la calibración. Un modelo puede ordenar bien a los pacientes, con un AUC alto, y aun así duplicar el riesgo de todos.</translation>
    </message>
    <message>
        <source>A plot of observed against predicted risk in the test data, close to the diagonal, with its slope and intercept. A p value alone is not enough. For a measured value, look for a plot of agreement.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un gráfico del riesgo observado frente al predicho en los datos de prueba, cercano a la diagonal, con su pendiente y su intercepto. Un valor de p por sí solo no basta. Si se predice un valor medido, busque un gráfico de concordancia.</translation>
    </message>
    <message>
        <source>Results and figures. Search for &apos;calibration&apos;, &apos;reliability&apos; or &apos;Bland-Altman&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Resultados y figuras. Busque «calibration» (calibración), «reliability» (fiabilidad) o «Bland-Altman».</translation>
    </message>
    <message>
        <source>Please add a calibration plot for the test data, with its slope and intercept.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Por favor, añadan un gráfico de calibración de los datos de prueba, con su pendiente y su intercepto.</translation>
    </message>
    <message>
        <source>Predicted risks are not shown to be right</source>
        <extracomment>robust-ml</extracomment>
        <translation>No se demuestra que los riesgos predichos sean correctos</translation>
    </message>
    <message>
        <source>Predicted risks match observed outcomes</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Los riesgos predichos coinciden con los desenlaces observados</translation>
    </message>
    <message>
        <source>Clinical deployment</source>
        <extracomment>robust-ml</extracomment>
        <translation>Implantación clínica</translation>
    </message>
    <message>
        <source>Deployment</source>
        <extracomment>robust-ml</extracomment>
        <translation>Implantación</translation>
    </message>
    <message>
        <source>Would it work in your hospital, and would it help? An early study need not have every answer, but its claims must stop where its evidence does.</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Funcionaría en su hospital? ¿Y ayudaría? Un estudio inicial no necesita tener todas las respuestas, pero sus afirmaciones deben terminar donde termina su evidencia.</translation>
    </message>
    <message>
        <source>Tested elsewhere</source>
        <extracomment>robust-ml</extracomment>
        <translation>Probado en otro lugar</translation>
    </message>
    <message>
        <source>Was the finished model tested in a new clinical setting?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se probó el modelo terminado en un ámbito clínico nuevo?</translation>
    </message>
    <message>
        <source>Models often do worse with new machines, new habits and new patients. An early study may lack this test, and you may then lower the severity. A claim of readiness cannot do without it.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los modelos suelen rendir peor con nuevos aparatos, nuevas costumbres y nuevos pacientes. Un estudio inicial puede carecer de esta prueba, y entonces usted puede bajar la gravedad. Para afirmar que el modelo está listo, es imprescindible.</translation>
    </message>
    <message>
        <source>The unchanged model was tested at another site, ideally on patients enrolled prospectively. A later period at the same site earns Partly. A random share of the same data does not count.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El modelo se probó sin cambios en otro centro, idealmente en pacientes incluidos de forma prospectiva. Un periodo posterior en el mismo centro merece «En parte». Una fracción aleatoria de los mismos datos no cuenta.</translation>
    </message>
    <message>
        <source>Methods and Results, under external or prospective validation. Check where those patients really came from.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Métodos y Resultados, en validación externa o prospectiva. Compruebe de dónde procedían en realidad esos pacientes.</translation>
    </message>
    <message>
        <source>Please test the unchanged model at an independent site, ideally prospectively, or state that it has had internal testing only.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, prueben el modelo sin cambios en un centro independiente, a ser posible de forma prospectiva, o indiquen que solo se ha sometido a pruebas internas.</translation>
    </message>
    <message>
        <source>The model has not been tested elsewhere</source>
        <extracomment>robust-ml</extracomment>
        <translation>El modelo no se ha probado en otro lugar</translation>
    </message>
    <message>
        <source>The model was tested in a new setting</source>
        <extracomment>robust-ml</extracomment>
        <translation>El modelo se probó en un ámbito nuevo</translation>
    </message>
    <message>
        <source>Against current practice</source>
        <extracomment>robust-ml</extracomment>
        <translation>Frente a la práctica actual</translation>
    </message>
    <message>
        <source>Was the model set against usual care or a simple model, in the same patients?</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>¿Se comparó el modelo con la atención habitual o con un modelo sencillo, en los mismos pacientes?</translation>
    </message>
    <message>
        <source>An AUC of 0.85 adds nothing if a bedside score reaches 0.85 too. Figures from other papers do not count, because their patients differ.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Un AUC de 0,85 no aporta nada si una escala clínica también alcanza 0,85. Las cifras de otros artículos no cuentan, porque sus pacientes son distintos.</translation>
    </message>
    <message>
        <source>A head-to-head comparison with clinicians, an accepted score or, where none exists, a simple regression. Any gain has an interval and is large enough to matter.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una comparación directa con clínicos, con una escala aceptada o, si no existe ninguna, con una regresión sencilla. La mejora, si la hay, tiene un intervalo y es lo bastante grande como para importar.</translation>
    </message>
    <message>
        <source>The results tables. Look for a row that is not a machine-learning model.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Las tablas de resultados. Busque una fila que no sea un modelo de aprendizaje automático.</translation>
    </message>
    <message>
        <source>Please compare the model with current practice or a simple regression model in the same test patients, and give the difference with its confidence interval.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Por favor, comparen el modelo con la práctica actual o con un modelo de regresión sencillo en los mismos pacientes de prueba, y den la diferencia con su intervalo de confianza.</translation>
    </message>
    <message>
        <source>No fair comparison with usual care or a simple model</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Sin comparación justa con la atención habitual o un modelo sencillo</translation>
    </message>
    <message>
        <source>Compared fairly with usual care or a simple model</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Comparación justa con la atención habitual o un modelo sencillo</translation>
    </message>
    <message>
        <source>Misses and false alarms</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Casos no detectados y falsas alarmas</translation>
    </message>
    <message>
        <source>Does the paper count missed cases and false alarms at a clinically sensible cut-off?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Cuenta el artículo los casos no detectados y las falsas alarmas en un punto de corte con sentido clínico?</translation>
    </message>
    <message>
        <source>You act on a positive or a negative result, not on an AUC. The right cut-off depends on the harm of a missed case compared with that of a needless test.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se actúa ante un resultado positivo o negativo, no ante un AUC. El punto de corte adecuado depende del daño de un caso no detectado frente al de una prueba innecesaria.</translation>
    </message>
    <message>
        <source>A stated cut-off with a clinical reason. Sensitivity, specificity and predictive values are given at that cut-off.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un punto de corte declarado, con un motivo clínico. Se dan la sensibilidad, la especificidad y los valores predictivos en ese punto de corte.</translation>
    </message>
    <message>
        <source>The main results table, and any two-by-two table (often called a confusion matrix).</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>La tabla principal de resultados y cualquier tabla de 2 × 2 (a menudo llamada matriz de confusión).</translation>
    </message>
    <message>
        <source>Please state and justify the proposed threshold, and give the numbers of true and false positives and negatives at it.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, indiquen y justifiquen el umbral propuesto, y den el número de verdaderos y falsos positivos y negativos en ese umbral.</translation>
    </message>
    <message>
        <source>Errors are not shown at a justified cut-off</source>
        <extracomment>robust-ml</extracomment>
        <translation>No se muestran los errores en un punto de corte justificado</translation>
    </message>
    <message>
        <source>Misses and false alarms are shown at a stated cut-off</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se muestran los casos no detectados y las falsas alarmas en un punto de corte declarado</translation>
    </message>
    <message>
        <source>Clinical subgroups</source>
        <extracomment>robust-ml</extracomment>
        <translation>Subgrupos clínicos</translation>
    </message>
    <message>
        <source>Was performance checked in the clinical groups where it might differ?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Se comprobó el rendimiento en los grupos clínicos en los que podría ser distinto?</translation>
    </message>
    <message>
        <source>A good average can hide failure in the very old, in atrial fibrillation or on one make of scanner. Those may be the patients you most need help with.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un buen promedio puede ocultar fallos en los muy ancianos, en la fibrilación auricular o con una marca de escáner. Esos pueden ser los pacientes con los que usted más ayuda necesita.</translation>
    </message>
    <message>
        <source>Results for groups chosen in advance, each with its number of events and an interval.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Resultados de grupos elegidos de antemano, cada uno con su número de eventos y un intervalo.</translation>
    </message>
    <message>
        <source>The end of the Results, forest plots and the supplement.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El final de Resultados, los diagramas de bosque y el suplemento.</translation>
    </message>
    <message>
        <source>Please report performance, with event counts and intervals, by age and in the other clinical groups where it might differ.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, informen del rendimiento, con el número de eventos e intervalos, por edad y en los demás grupos clínicos en los que podría ser distinto.</translation>
    </message>
    <message>
        <source>Performance in key subgroups is unknown</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se desconoce el rendimiento en subgrupos clave</translation>
    </message>
    <message>
        <source>Performance was checked in key subgroups</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se comprobó el rendimiento en subgrupos clave</translation>
    </message>
    <message>
        <source>Fairness</source>
        <extracomment>robust-ml</extracomment>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Did the authors check whether the model serves some sexes or ethnic groups less well?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Comprobaron los autores si el modelo funciona peor en algún sexo o grupo étnico?</translation>
    </message>
    <message>
        <source>A model inherits the gaps in past care. If infarction was missed more often in women, it can learn to miss it too.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo hereda las carencias de la atención pasada. Si el infarto se pasaba por alto más a menudo en las mujeres, puede aprender a pasarlo por alto también.</translation>
    </message>
    <message>
        <source>Errors are compared by sex and ethnicity. Groups with too few patients to judge are named, and any gap is discussed.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los errores se comparan por sexo y etnia. Se señalan los grupos con pacientes insuficientes para juzgar y se comenta cualquier diferencia.</translation>
    </message>
    <message>
        <source>The table of patient characteristics, the subgroup results and the limitations.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La tabla de características de los pacientes, los resultados por subgrupos y las limitaciones.</translation>
    </message>
    <message>
        <source>Please compare error rates by sex and ethnicity, and name any groups that are too small to assess.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, comparen las tasas de error por sexo y etnia, y señalen los grupos que sean demasiado pequeños para evaluarlos.</translation>
    </message>
    <message>
        <source>Fairness across sex and ethnicity is not established</source>
        <extracomment>robust-ml</extracomment>
        <translation>No se ha establecido la equidad por sexo y etnia</translation>
    </message>
    <message>
        <source>Fairness across sex and ethnicity was examined</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se examinó la equidad por sexo y etnia</translation>
    </message>
    <message>
        <source>What drives the model</source>
        <extracomment>robust-ml</extracomment>
        <translation>En qué se basa el modelo</translation>
    </message>
    <message>
        <source>Can you see what drives the model&apos;s predictions?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Puede ver en qué se basan las predicciones del modelo?</translation>
    </message>
    <message>
        <source>A model may rely on a pacemaker or a label in the corner of an image. Importance plots and heat maps can expose such short cuts, though they cannot prove a model right.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo puede apoyarse en un marcapasos o en un rótulo en la esquina de una imagen. Los gráficos de importancia y los mapas de calor pueden revelar estos atajos, aunque no pueden demostrar que un modelo sea correcto.</translation>
    </message>
    <message>
        <source>A model simple enough to read, or an explanation such as a SHAP plot or a heat map, checked against clinical knowledge.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un modelo lo bastante sencillo para leerlo, o una explicación, como un gráfico SHAP o un mapa de calor, contrastada con el conocimiento clínico.</translation>
    </message>
    <message>
        <source>The later figures. Search for &apos;importance&apos;, &apos;SHAP&apos;, &apos;saliency&apos; or &apos;Grad-CAM&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las últimas figuras. Busque «importance» (importancia), «SHAP», «saliency» (saliencia) o «Grad-CAM».</translation>
    </message>
    <message>
        <source>Please show which inputs drive the predictions, and discuss whether they are clinically plausible.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, muestren qué variables determinan las predicciones y comenten si son clínicamente plausibles.</translation>
    </message>
    <message>
        <source>What drives the predictions is not explained</source>
        <extracomment>robust-ml</extracomment>
        <translation>No se explica en qué se basan las predicciones</translation>
    </message>
    <message>
        <source>Fit with care</source>
        <extracomment>robust-ml</extracomment>
        <translation>Encaje en la atención</translation>
    </message>
    <message>
        <source>Is there a realistic plan for using the model and keeping it accurate?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Hay un plan realista para usar el modelo y mantener su exactitud?</translation>
    </message>
    <message>
        <source>A prediction helps only if someone sees it in time and knows what to do. Performance also drifts as patients, devices and treatments change.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Una predicción solo ayuda si alguien la ve a tiempo y sabe qué hacer. Además, el rendimiento varía a medida que cambian los pacientes, los aparatos y los tratamientos.</translation>
    </message>
    <message>
        <source>The paper says who would act on the result and how. It covers training for staff, monitoring and updating.</source>
        <extracomment>robust-ml</extracomment>
        <translation>El artículo dice quién actuaría ante el resultado y cómo. Aborda la formación del personal, la vigilancia y la actualización.</translation>
    </message>
    <message>
        <source>The Discussion, under clinical implications or future work.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La Discusión, en implicaciones clínicas o trabajo futuro.</translation>
    </message>
    <message>
        <source>Please describe where the model would sit in the care pathway, who would act on it, and how it would be monitored and updated.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan qué lugar ocuparía el modelo en el proceso asistencial, quién actuaría a partir de él y cómo se vigilaría y actualizaría.</translation>
    </message>
    <message>
        <source>No realistic plan for use and monitoring</source>
        <extracomment>robust-ml</extracomment>
        <translation>Sin un plan realista de uso y vigilancia</translation>
    </message>
    <message>
        <source>A realistic plan for use and monitoring</source>
        <extracomment>robust-ml</extracomment>
        <translation>Un plan realista de uso y vigilancia</translation>
    </message>
    <message>
        <source>Prediction is not cause</source>
        <extracomment>robust-ml</extracomment>
        <translation>Predicción no es causa</translation>
    </message>
    <message>
        <source>Do the authors avoid turning the model&apos;s important inputs into treatment advice?</source>
        <extracomment>robust-ml</extracomment>
        <translation>¿Evitan los autores convertir las variables importantes del modelo en consejos de tratamiento?</translation>
    </message>
    <message>
        <source>Grey hair predicts heart disease, but dyeing it prevents nothing. An importance plot shows what the model uses. It does not show what would happen if you changed that value in a patient.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las canas predicen la cardiopatía, pero teñirlas no previene nada. Un gráfico de importancia muestra qué usa el modelo. No muestra qué ocurriría si se cambiara ese valor en un paciente.</translation>
    </message>
    <message>
        <source>Important inputs are described as associations. Advice on treatment rests on trials, or on a study designed to find causes.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Las variables importantes se describen como asociaciones. Los consejos de tratamiento se apoyan en ensayos o en un estudio diseñado para hallar causas.</translation>
    </message>
    <message>
        <source>The Discussion, after any importance plot. Look for &apos;target&apos;, &apos;modifiable&apos; or &apos;intervene&apos;.</source>
        <extracomment>robust-ml</extracomment>
        <translation>La Discusión, tras cualquier gráfico de importancia. Busque «target» (diana), «modifiable» (modificable) o «intervene» (intervenir).</translation>
    </message>
    <message>
        <source>Please describe the important inputs as associations, and remove the suggestion that changing them would improve outcomes, which this design cannot show.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Por favor, describan las variables importantes como asociaciones y retiren la sugerencia de que modificarlas mejoraría los desenlaces, algo que este diseño no puede demostrar.</translation>
    </message>
    <message>
        <source>Treatment advice is drawn from a prediction model</source>
        <extracomment>robust-ml</extracomment>
        <translation>Se extraen consejos de tratamiento de un modelo de predicción</translation>
    </message>
    <message>
        <source>Measured conclusions</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Conclusiones prudentes</translation>
    </message>
    <message>
        <source>Do the authors claim no more than they have shown?</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>¿Se limitan los autores a afirmar lo que han demostrado?</translation>
    </message>
    <message>
        <source>One hospital&apos;s old records cannot show that a model is ready for use. Accuracy alone cannot show that it saves lives or money.</source>
        <extracomment>robust-ml</extracomment>
        <translation>Los registros antiguos de un solo hospital no pueden demostrar que un modelo esté listo para usarse. La exactitud por sí sola no puede demostrar que salve vidas o ahorre dinero.</translation>
    </message>
    <message>
        <source>The claims fit the design and the test results. The main limits are admitted, and the next study is named.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Las afirmaciones se ajustan al diseño y a los resultados de la prueba. Se reconocen las principales limitaciones y se indica cuál es el siguiente estudio.</translation>
    </message>
    <message>
        <source>The last lines of the abstract and of the Discussion.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Las últimas líneas del resumen y de la Discusión.</translation>
    </message>
    <message>
        <source>Please limit the conclusions to what the design and the test results support, and say what evidence is still needed before clinical use.</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Por favor, limiten las conclusiones a lo que respaldan el diseño y los resultados de la prueba, e indiquen qué evidencia falta aún antes del uso clínico.</translation>
    </message>
    <message>
        <source>The conclusions go beyond the evidence</source>
        <extracomment>robust-ml
----------
quick
----------
pickering</extracomment>
        <translation>Las conclusiones van más allá de la evidencia</translation>
    </message>
    <message>
        <source>The conclusions fit the evidence</source>
        <extracomment>robust-ml
----------
quick</extracomment>
        <translation>Las conclusiones se ajustan a la evidencia</translation>
    </message>
    <message>
        <source>PRIME 2020</source>
        <extracomment>prime</extracomment>
        <translation>PRIME 2020</translation>
    </message>
    <message>
        <source>28 reporting items for machine learning in cardiovascular imaging</source>
        <extracomment>prime</extracomment>
        <translation>28 ítems para informar sobre aprendizaje automático en imagen cardiovascular</translation>
    </message>
    <message>
        <source>Use it to check that a paper says what was done. A fully reported study can still be a flawed one.</source>
        <extracomment>prime</extracomment>
        <translation>Úsela para comprobar que un artículo dice lo que se hizo. Un estudio descrito por completo puede tener defectos igualmente.</translation>
    </message>
    <message>
        <source>The item numbers and topics were checked against Table 1 of the article; its supplement was not seen. The wording, section names, guidance and answers are ours. PRIME gives no severities: the defaults are model-labelled and have not been checked by clinicians. This is the 2020 list; PRIME 2.0 uses the same numbers for other topics.</source>
        <extracomment>prime</extracomment>
        <translation>Los números y los temas de los ítems se cotejaron con la tabla 1 del artículo; no se vio su suplemento. La redacción, los nombres de las secciones, la orientación y las respuestas son nuestros. PRIME no da gravedades: las predeterminadas las asignó un modelo de lenguaje y no han sido revisadas por clínicos. Esta es la lista de 2020; PRIME 2.0 usa los mismos números para otros temas.</translation>
    </message>
    <message>
        <source>Reported</source>
        <extracomment>prime</extracomment>
        <translation>Descrito</translation>
    </message>
    <message>
        <source>The paper says this clearly, whether or not it was done well</source>
        <extracomment>prime</extracomment>
        <translation>El artículo lo dice con claridad, se hiciera bien o no</translation>
    </message>
    <message>
        <source>The paper says some of this, but leaves gaps</source>
        <extracomment>prime</extracomment>
        <translation>El artículo dice una parte, pero deja lagunas</translation>
    </message>
    <message>
        <source>Not reported</source>
        <extracomment>prime</extracomment>
        <translation>No descrito</translation>
    </message>
    <message>
        <source>You looked, and the paper does not say</source>
        <extracomment>prime</extracomment>
        <translation>Usted lo ha buscado y el artículo no lo dice</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <extracomment>prime</extracomment>
        <translation>Contradictorio</translation>
    </message>
    <message>
        <source>The paper gives accounts that cannot all be right</source>
        <extracomment>prime</extracomment>
        <translation>El artículo da versiones que no pueden ser todas ciertas</translation>
    </message>
    <message>
        <source>The study plan</source>
        <extracomment>prime</extracomment>
        <translation>El plan del estudio</translation>
    </message>
    <message>
        <source>Study plan</source>
        <extracomment>prime</extracomment>
        <translation>Plan del estudio</translation>
    </message>
    <message>
        <source>What did the authors set out to do, and in whom? Throughout PRIME, judge whether the paper tells you, not whether you approve.</source>
        <extracomment>prime</extracomment>
        <translation>¿Qué se propusieron hacer los autores, y en quiénes? En todo PRIME, juzgue si el artículo lo cuenta, no si a usted le parece bien.</translation>
    </message>
    <message>
        <source>Why machine learning</source>
        <extracomment>prime</extracomment>
        <translation>Por qué aprendizaje automático</translation>
    </message>
    <message>
        <source>Does the paper say why machine learning suits this problem?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo por qué el aprendizaje automático es adecuado para este problema?</translation>
    </message>
    <message>
        <source>Machine learning can help with images, signals and very large datasets. With a dozen variables and a few hundred patients, ordinary regression often does as well.</source>
        <extracomment>prime</extracomment>
        <translation>El aprendizaje automático puede ayudar con imágenes, señales y conjuntos de datos muy grandes. Con una docena de variables y unos cientos de pacientes, la regresión convencional a menudo rinde igual.</translation>
    </message>
    <message>
        <source>A reason tied to these data, and to what present methods fail to do.</source>
        <extracomment>prime</extracomment>
        <translation>Un motivo ligado a estos datos y a lo que no logran los métodos actuales.</translation>
    </message>
    <message>
        <source>The Introduction.</source>
        <extracomment>prime</extracomment>
        <translation>La Introducción.</translation>
    </message>
    <message>
        <source>Please explain what machine learning is expected to add over conventional statistics for these data.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, expliquen qué se espera que aporte el aprendizaje automático frente a la estadística convencional con estos datos.</translation>
    </message>
    <message>
        <source>No reason is given for using machine learning</source>
        <extracomment>prime</extracomment>
        <translation>No se da ningún motivo para usar aprendizaje automático</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>prime</extracomment>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Does the paper state what the analysis is meant to achieve?</source>
        <extracomment>prime</extracomment>
        <translation>¿Indica el artículo qué pretende lograr el análisis?</translation>
    </message>
    <message>
        <source>You cannot judge success without knowing the aim. A model for screening needs different evidence from one that confirms a diagnosis.</source>
        <extracomment>prime</extracomment>
        <translation>No se puede juzgar el éxito sin conocer el objetivo. Un modelo de cribado necesita una evidencia distinta de la de uno que confirma un diagnóstico.</translation>
    </message>
    <message>
        <source>One sentence naming the patients, the inputs, the outcome and the decision to be helped.</source>
        <extracomment>prime</extracomment>
        <translation>Una frase que nombre a los pacientes, las variables de entrada, el desenlace y la decisión que se quiere apoyar.</translation>
    </message>
    <message>
        <source>The abstract and the last paragraph of the Introduction.</source>
        <extracomment>prime</extracomment>
        <translation>El resumen y el último párrafo de la Introducción.</translation>
    </message>
    <message>
        <source>Please state the aim, naming the intended patients, the inputs, the outcome and the clinical use.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen el objetivo, con los pacientes destinatarios, las variables de entrada, el desenlace y el uso clínico.</translation>
    </message>
    <message>
        <source>The aim is not clearly stated</source>
        <extracomment>prime</extracomment>
        <translation>El objetivo no se indica con claridad</translation>
    </message>
    <message>
        <source>The study design</source>
        <extracomment>prime</extracomment>
        <translation>El diseño del estudio</translation>
    </message>
    <message>
        <source>Does the paper set out how the study was designed?</source>
        <extracomment>prime</extracomment>
        <translation>¿Expone el artículo cómo se diseñó el estudio?</translation>
    </message>
    <message>
        <source>The design decides whom the results apply to. A consecutive series and a hand-picked set of clear cases can give very different scores.</source>
        <extracomment>prime</extracomment>
        <translation>El diseño determina a quién se aplican los resultados. Una serie consecutiva y un conjunto escogido de casos claros pueden dar métricas muy distintas.</translation>
    </message>
    <message>
        <source>The design, setting, dates, entry rules and outcome, and whether the data were collected for this study.</source>
        <extracomment>prime</extracomment>
        <translation>El diseño, el ámbito, las fechas, los criterios de selección y el desenlace, y si los datos se recogieron para este estudio.</translation>
    </message>
    <message>
        <source>The start of the Methods.</source>
        <extracomment>prime</extracomment>
        <translation>El comienzo de Métodos.</translation>
    </message>
    <message>
        <source>Please describe the design, setting, dates, eligibility criteria and outcome, and cite any protocol.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, describan el diseño, el ámbito, las fechas, los criterios de selección y el desenlace, y citen el protocolo, si lo hay.</translation>
    </message>
    <message>
        <source>The study design is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>El diseño del estudio no se describe con claridad</translation>
    </message>
    <message>
        <source>The study design is clearly set out</source>
        <extracomment>prime</extracomment>
        <translation>El diseño del estudio se expone con claridad</translation>
    </message>
    <message>
        <source>Baseline characteristics</source>
        <extracomment>prime</extracomment>
        <translation>Características basales</translation>
    </message>
    <message>
        <source>Does the paper summarise the patients at baseline?</source>
        <extracomment>prime</extracomment>
        <translation>¿Resume el artículo las características basales de los pacientes?</translation>
    </message>
    <message>
        <source>You need to know whether these patients resemble yours. A count of images says nothing about age, sex or illness.</source>
        <extracomment>prime</extracomment>
        <translation>Necesita saber si estos pacientes se parecen a los suyos. Un recuento de imágenes no dice nada de la edad, el sexo o la enfermedad.</translation>
    </message>
    <message>
        <source>A table of age, sex, relevant conditions and main measurements, with the number who had the outcome.</source>
        <extracomment>prime</extracomment>
        <translation>Una tabla con la edad, el sexo, las afecciones pertinentes y las mediciones principales, y el número de pacientes con el desenlace.</translation>
    </message>
    <message>
        <source>Usually Table 1.</source>
        <extracomment>prime</extracomment>
        <translation>Por lo general, la tabla 1.</translation>
    </message>
    <message>
        <source>Please add a table of baseline characteristics, with the number of patients who had the outcome.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, añadan una tabla de características basales, con el número de pacientes que presentaron el desenlace.</translation>
    </message>
    <message>
        <source>The patients are not adequately described</source>
        <extracomment>prime</extracomment>
        <translation>Los pacientes no se describen adecuadamente</translation>
    </message>
    <message>
        <source>The patients are well described</source>
        <extracomment>prime</extracomment>
        <translation>Los pacientes están bien descritos</translation>
    </message>
    <message>
        <source>The steps in order</source>
        <extracomment>prime</extracomment>
        <translation>Los pasos en orden</translation>
    </message>
    <message>
        <source>Does the paper lay out the steps from raw data to final result?</source>
        <extracomment>prime</extracomment>
        <translation>¿Expone el artículo los pasos desde los datos en bruto hasta el resultado final?</translation>
    </message>
    <message>
        <source>Order matters. A step that is harmless after the data are split can leak the answers if it comes before.</source>
        <extracomment>prime</extracomment>
        <translation>El orden importa. Un paso inofensivo después de la partición de los datos puede filtrar las respuestas si se da antes.</translation>
    </message>
    <message>
        <source>A diagram or paragraph that puts preparation, splitting, training, tuning and testing in order.</source>
        <extracomment>prime</extracomment>
        <translation>Un diagrama o un párrafo que ponga en orden la preparación, la partición, el entrenamiento, el ajuste de hiperparámetros y la prueba.</translation>
    </message>
    <message>
        <source>The Methods, and often Figure 1.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos y, a menudo, la figura 1.</translation>
    </message>
    <message>
        <source>Please show the steps of the analysis in order, and mark the point at which the test data were set aside.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, muestren en orden los pasos del análisis y señalen en qué momento se apartaron los datos de prueba.</translation>
    </message>
    <message>
        <source>The order of the analysis is not clear</source>
        <extracomment>prime</extracomment>
        <translation>El orden del análisis no está claro</translation>
    </message>
    <message>
        <source>Preparing the data</source>
        <extracomment>prime</extracomment>
        <translation>Preparación de los datos</translation>
    </message>
    <message>
        <source>Data preparation</source>
        <extracomment>prime</extracomment>
        <translation>Preparación de datos</translation>
    </message>
    <message>
        <source>Raw records are changed in many ways before a model sees them. Each change can alter the result, so each should be described.</source>
        <extracomment>prime</extracomment>
        <translation>Los registros en bruto se modifican de muchas formas antes de que los vea un modelo. Cada cambio puede alterar el resultado, así que todos deberían describirse.</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <extracomment>prime</extracomment>
        <translation>Depuración</translation>
    </message>
    <message>
        <source>Does the paper say how the data were cleaned and made uniform?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo cómo se depuraron y uniformaron los datos?</translation>
    </message>
    <message>
        <source>Filtering an ECG or cropping an image changes what the model sees. Anyone who uses the model must prepare their data in the same way.</source>
        <extracomment>prime</extracomment>
        <translation>Filtrar un ECG o recortar una imagen cambia lo que ve el modelo. Quien use el modelo debe preparar sus datos de la misma forma.</translation>
    </message>
    <message>
        <source>The steps taken for noise, duplicates, units and formats, with the number of records removed.</source>
        <extracomment>prime</extracomment>
        <translation>Los pasos seguidos con el ruido, los duplicados, las unidades y los formatos, con el número de registros eliminados.</translation>
    </message>
    <message>
        <source>Methods, under preprocessing or quality control.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en preprocesamiento o control de calidad.</translation>
    </message>
    <message>
        <source>Please describe each step used to clean and standardise the data, and how many records it affected.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, describan cada paso seguido para depurar y estandarizar los datos, y a cuántos registros afectó.</translation>
    </message>
    <message>
        <source>Data cleaning is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>La depuración de los datos no se describe con claridad</translation>
    </message>
    <message>
        <source>Scaling</source>
        <extracomment>prime</extracomment>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Does the paper say whether, and how, the inputs were put on a common scale?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo si las variables de entrada se llevaron a una escala común, y cómo?</translation>
    </message>
    <message>
        <source>Some algorithms let large numbers, such as a platelet count, swamp small ones, such as potassium. Rescaling (normalisation) prevents this.</source>
        <extracomment>prime</extracomment>
        <translation>Algunos algoritmos dejan que los números grandes, como el recuento de plaquetas, eclipsen a los pequeños, como el potasio. El escalado (normalización) lo evita.</translation>
    </message>
    <message>
        <source>The method, and the data from which it was worked out. A statement that no scaling was needed also counts.</source>
        <extracomment>prime</extracomment>
        <translation>El método y los datos con los que se calculó. También cuenta declarar que no hizo falta escalado.</translation>
    </message>
    <message>
        <source>Methods. Search for &apos;normalised&apos;, &apos;standardised&apos;, &apos;scaled&apos; or &apos;z-score&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos. Busque «normalised» (normalizado), «standardised» (estandarizado), «scaled» (escalado) o «z-score» (puntuación z).</translation>
    </message>
    <message>
        <source>Please state whether the inputs were rescaled, by which method, and from which data the scaling was derived.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen si se escalaron las variables de entrada, con qué método y a partir de qué datos se calculó el escalado.</translation>
    </message>
    <message>
        <source>Scaling of the inputs is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>El escalado de las variables no se describe con claridad</translation>
    </message>
    <message>
        <source>Missing values</source>
        <extracomment>prime</extracomment>
        <translation>Valores faltantes</translation>
    </message>
    <message>
        <source>Does the paper say how much was missing, and what was done about it?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo cuántos datos faltaban y qué se hizo al respecto?</translation>
    </message>
    <message>
        <source>An input that is missing in half the patients is half guesswork once the gaps are filled. Dropping those patients instead changes who was studied.</source>
        <extracomment>prime</extracomment>
        <translation>Una variable que falta en la mitad de los pacientes es, una vez completada, mitad conjetura. Si en cambio se descarta a esos pacientes, cambia la población estudiada.</translation>
    </message>
    <message>
        <source>The share missing for each variable, and the method of filling gaps (imputation). Or a statement that nothing was missing.</source>
        <extracomment>prime</extracomment>
        <translation>La proporción de datos faltantes de cada variable y el método para completarlos (imputación). O la declaración de que no faltaba nada.</translation>
    </message>
    <message>
        <source>The Methods, the footnotes of Table 1 and the supplement.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, las notas al pie de la tabla 1 y el suplemento.</translation>
    </message>
    <message>
        <source>Please report the proportion missing for each variable, and the method used to handle it.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, informen de la proporción de datos faltantes de cada variable y del método usado para manejarlos.</translation>
    </message>
    <message>
        <source>Missing data are not clearly reported</source>
        <extracomment>prime</extracomment>
        <translation>Los datos faltantes no se describen con claridad</translation>
    </message>
    <message>
        <source>Missing data are fully reported</source>
        <extracomment>prime</extracomment>
        <translation>Los datos faltantes se describen por completo</translation>
    </message>
    <message>
        <source>Selection of inputs</source>
        <extracomment>prime</extracomment>
        <translation>Selección de variables</translation>
    </message>
    <message>
        <source>Does the paper say how the inputs were selected?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo cómo se seleccionaron las variables de entrada?</translation>
    </message>
    <message>
        <source>Five inputs picked from 500 are more likely to be chance findings than five named in advance. You need to know which happened.</source>
        <extracomment>prime</extracomment>
        <translation>Cinco variables escogidas entre 500 tienen más probabilidad de ser hallazgos casuales que cinco fijadas de antemano. Necesita saber cuál fue el caso.</translation>
    </message>
    <message>
        <source>The number of candidates, the method, the data it used and the final list. A statement that all inputs were kept also counts.</source>
        <extracomment>prime</extracomment>
        <translation>El número de candidatas, el método, los datos que usó y la lista final. También cuenta declarar que se conservaron todas las variables.</translation>
    </message>
    <message>
        <source>Methods, under feature selection.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en selección de variables.</translation>
    </message>
    <message>
        <source>Please list the candidate and final inputs, and state how, and on which data, they were selected.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, enumeren las variables candidatas y las finales, e indiquen cómo y con qué datos se seleccionaron.</translation>
    </message>
    <message>
        <source>The selection of inputs is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>La selección de variables no se describe con claridad</translation>
    </message>
    <message>
        <source>Extreme values</source>
        <extracomment>prime</extracomment>
        <translation>Valores extremos</translation>
    </message>
    <message>
        <source>Does the paper say how extreme values were found and handled?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo cómo se detectaron y manejaron los valores extremos?</translation>
    </message>
    <message>
        <source>An outlier may be a typing error or the sickest patient in the study. Removing real ones makes the model look better than it is.</source>
        <extracomment>prime</extracomment>
        <translation>Un valor atípico puede ser un error de tecleo o el paciente más grave del estudio. Eliminar los que son reales hace que el modelo parezca mejor de lo que es.</translation>
    </message>
    <message>
        <source>The rule for an outlier, what was done and how many were affected. Or a statement that none was removed.</source>
        <extracomment>prime</extracomment>
        <translation>La regla que define un valor atípico, qué se hizo y a cuántos afectó. O la declaración de que no se eliminó ninguno.</translation>
    </message>
    <message>
        <source>Methods, under preprocessing. Search for &apos;outlier&apos; or &apos;implausible&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en preprocesamiento. Busque «outlier» (valor atípico) o «implausible» (inverosímil).</translation>
    </message>
    <message>
        <source>Please state how outliers were defined and handled, and how many there were.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen cómo se definieron y manejaron los valores atípicos, y cuántos hubo.</translation>
    </message>
    <message>
        <source>The handling of outliers is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>El manejo de los valores atípicos no se describe con claridad</translation>
    </message>
    <message>
        <source>Unequal outcome groups</source>
        <extracomment>prime</extracomment>
        <translation>Grupos de desenlace desiguales</translation>
    </message>
    <message>
        <source>Does the paper say whether the outcome groups were unequal, and what was done about it?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo si los grupos de desenlace eran desiguales y qué se hizo al respecto?</translation>
    </message>
    <message>
        <source>When 5% have the disease, calling everyone well is 95% accurate. Leaving the groups unequal is no fault, but you need to know the numbers.</source>
        <extracomment>prime</extracomment>
        <translation>Si el 5 % tiene la enfermedad, declarar sanos a todos da una exactitud del 95 %. Dejar los grupos desiguales no es un defecto, pero necesita conocer las cifras.</translation>
    </message>
    <message>
        <source>The size of each group (class), and any remedy, such as oversampling or weighting. Saying that none was used counts.</source>
        <extracomment>prime</extracomment>
        <translation>El tamaño de cada grupo (clase) y cualquier corrección, como el sobremuestreo o la ponderación. Decir que no se usó ninguna también cuenta.</translation>
    </message>
    <message>
        <source>The Methods and the start of the Results. Search for &apos;imbalance&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos y el comienzo de Resultados. Busque «imbalance» (desequilibrio).</translation>
    </message>
    <message>
        <source>Please give the number in each outcome class, and state whether anything was done about imbalance.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen el tamaño de cada clase de desenlace e indiquen si se hizo algo respecto al desequilibrio.</translation>
    </message>
    <message>
        <source>Class imbalance and its handling are not clearly reported</source>
        <extracomment>prime</extracomment>
        <translation>El desequilibrio de clases y su manejo no se describen con claridad</translation>
    </message>
    <message>
        <source>Choosing the model</source>
        <extracomment>prime</extracomment>
        <translation>La elección del modelo</translation>
    </message>
    <message>
        <source>Model choice</source>
        <extracomment>prime</extracomment>
        <translation>Elección del modelo</translation>
    </message>
    <message>
        <source>What kind of model is it, and is its complexity earned? You need not follow the mathematics to see whether the paper explains its choices.</source>
        <extracomment>prime</extracomment>
        <translation>¿Qué tipo de modelo es? ¿Se justifica su complejidad? No hace falta seguir las matemáticas para ver si el artículo explica sus decisiones.</translation>
    </message>
    <message>
        <source>The kind of task</source>
        <extracomment>prime</extracomment>
        <translation>El tipo de tarea</translation>
    </message>
    <message>
        <source>Does the paper say what kind of answer the model gives?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo qué tipo de respuesta da el modelo?</translation>
    </message>
    <message>
        <source>A model may name a category (classification), estimate a number (regression) or find groups (clustering). Each is judged by different measures.</source>
        <extracomment>prime</extracomment>
        <translation>Un modelo puede asignar una categoría (clasificación), estimar un número (regresión) o hallar grupos (agrupamiento). Cada tarea se juzga con medidas distintas.</translation>
    </message>
    <message>
        <source>The task and the output are named: for example, the probability that ejection fraction is 40% or less.</source>
        <extracomment>prime</extracomment>
        <translation>Se indican la tarea y la salida: por ejemplo, la probabilidad de que la fracción de eyección sea del 40 % o menos.</translation>
    </message>
    <message>
        <source>The aim, and the Methods under model development.</source>
        <extracomment>prime</extracomment>
        <translation>El objetivo, y Métodos, en desarrollo del modelo.</translation>
    </message>
    <message>
        <source>Please state the type of task and exactly what the model outputs.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen el tipo de tarea y cuál es exactamente la salida del modelo.</translation>
    </message>
    <message>
        <source>The model&apos;s task is not clearly defined</source>
        <extracomment>prime</extracomment>
        <translation>La tarea del modelo no se define con claridad</translation>
    </message>
    <message>
        <source>The kind of learning</source>
        <extracomment>prime</extracomment>
        <translation>El tipo de aprendizaje</translation>
    </message>
    <message>
        <source>Does the paper make clear how the model learns?</source>
        <extracomment>prime</extracomment>
        <translation>¿Deja claro el artículo cómo aprende el modelo?</translation>
    </message>
    <message>
        <source>A supervised model learns from examples with known answers. An unsupervised one looks for patterns without them, so its groups need separate proof of meaning.</source>
        <extracomment>prime</extracomment>
        <translation>Un modelo supervisado aprende de ejemplos con respuestas conocidas. Uno no supervisado busca patrones sin ellas, por lo que hay que demostrar aparte que sus grupos tienen sentido.</translation>
    </message>
    <message>
        <source>The approach is named, or is plain from the description of the labels and the training.</source>
        <extracomment>prime</extracomment>
        <translation>El enfoque se nombra, o queda claro por la descripción de las etiquetas y del entrenamiento.</translation>
    </message>
    <message>
        <source>Methods, under model development.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en desarrollo del modelo.</translation>
    </message>
    <message>
        <source>Please state whether the learning was supervised, unsupervised or of another kind, and which labels it used.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen si el aprendizaje fue supervisado, no supervisado o de otro tipo, y qué etiquetas usó.</translation>
    </message>
    <message>
        <source>The kind of learning is not made clear</source>
        <extracomment>prime</extracomment>
        <translation>No queda claro el tipo de aprendizaje</translation>
    </message>
    <message>
        <source>The model itself</source>
        <extracomment>prime</extracomment>
        <translation>El modelo en sí</translation>
    </message>
    <message>
        <source>Does the paper describe each model that was used?</source>
        <extracomment>prime</extracomment>
        <translation>¿Describe el artículo cada modelo utilizado?</translation>
    </message>
    <message>
        <source>&apos;A neural network&apos; is as vague as &apos;a cardiac drug&apos;. The type and size of a model decide how much data it needs.</source>
        <extracomment>prime</extracomment>
        <translation>«Una red neuronal» es tan vago como «un fármaco para el corazón». El tipo y el tamaño de un modelo determinan cuántos datos necesita.</translation>
    </message>
    <message>
        <source>Each algorithm is named, with its size or structure. It is clear which is the final model.</source>
        <extracomment>prime</extracomment>
        <translation>Se nombra cada algoritmo, con su tamaño o estructura. Queda claro cuál es el modelo final.</translation>
    </message>
    <message>
        <source>Methods, under model development or architecture, and the supplement.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en desarrollo o arquitectura del modelo, y el suplemento.</translation>
    </message>
    <message>
        <source>Please name and describe every model that was fitted, and identify the final one.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, nombren y describan todos los modelos que se entrenaron, e identifiquen el final.</translation>
    </message>
    <message>
        <source>The models are not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>Los modelos no se describen con claridad</translation>
    </message>
    <message>
        <source>A simpler comparison</source>
        <extracomment>prime</extracomment>
        <translation>Un comparador más sencillo</translation>
    </message>
    <message>
        <source>Does the paper report how a simpler model did on the same data?</source>
        <extracomment>prime</extracomment>
        <translation>¿Informa el artículo del rendimiento de un modelo más sencillo con los mismos datos?</translation>
    </message>
    <message>
        <source>A complex model is harder to check and to maintain. It should earn its place by beating something simple.</source>
        <extracomment>prime</extracomment>
        <translation>Un modelo complejo es más difícil de comprobar y de mantener. Debería ganarse su lugar superando a algo sencillo.</translation>
    </message>
    <message>
        <source>Results for logistic regression or a clinical score, in the same patients and with the same measures.</source>
        <extracomment>prime</extracomment>
        <translation>Resultados de una regresión logística o de una escala clínica, en los mismos pacientes y con las mismas medidas.</translation>
    </message>
    <message>
        <source>The results tables.</source>
        <extracomment>prime</extracomment>
        <translation>Las tablas de resultados.</translation>
    </message>
    <message>
        <source>Please report a simple model, such as logistic regression, on the same data and with the same measures.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, presenten un modelo sencillo, como una regresión logística, con los mismos datos y las mismas medidas.</translation>
    </message>
    <message>
        <source>No clear comparison with a simpler model</source>
        <extracomment>prime</extracomment>
        <translation>Sin una comparación clara con un modelo más sencillo</translation>
    </message>
    <message>
        <source>Results for a simpler model are reported</source>
        <extracomment>prime</extracomment>
        <translation>Se dan los resultados de un modelo más sencillo</translation>
    </message>
    <message>
        <source>Combined models</source>
        <extracomment>prime</extracomment>
        <translation>Modelos combinados</translation>
    </message>
    <message>
        <source>If several models were combined, does the paper say how?</source>
        <extracomment>prime</extracomment>
        <translation>Si se combinaron varios modelos, ¿dice el artículo cómo?</translation>
    </message>
    <message>
        <source>An ensemble pools many models, like a panel that votes. Random forests and boosted trees are ensembles. Nobody can rebuild one without knowing its parts.</source>
        <extracomment>prime</extracomment>
        <translation>Un ensamble reúne muchos modelos, como un comité que vota. Los bosques aleatorios y los árboles con «boosting» son ensambles. Nadie puede reconstruir uno sin conocer sus partes.</translation>
    </message>
    <message>
        <source>The members, their number and the way they are combined. For a single model, choose Not applicable.</source>
        <extracomment>prime</extracomment>
        <translation>Los componentes, su número y la forma de combinarlos. Para un modelo único, elija «No procede».</translation>
    </message>
    <message>
        <source>Methods. Search for &apos;ensemble&apos;, &apos;boosting&apos;, &apos;bagging&apos; or &apos;stacking&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos. Busque «ensemble» (ensamble), «boosting», «bagging» o «stacking».</translation>
    </message>
    <message>
        <source>Please describe the models in the ensemble, and how their outputs were combined.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, describan los modelos del ensamble y cómo se combinaron sus salidas.</translation>
    </message>
    <message>
        <source>The ensemble is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>El ensamble no se describe con claridad</translation>
    </message>
    <message>
        <source>Interpretability</source>
        <extracomment>prime</extracomment>
        <translation>Interpretabilidad</translation>
    </message>
    <message>
        <source>Does the paper say whether the model&apos;s predictions can be explained?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo si las predicciones del modelo se pueden explicar?</translation>
    </message>
    <message>
        <source>A clinician who disagrees with a prediction will want to know what drove it. Some models can be read directly; others need extra tools.</source>
        <extracomment>prime</extracomment>
        <translation>Un clínico que discrepe de una predicción querrá saber en qué se basó. Algunos modelos se pueden leer directamente; otros necesitan herramientas adicionales.</translation>
    </message>
    <message>
        <source>The method of explanation and what it showed, or a frank statement that the model cannot be explained.</source>
        <extracomment>prime</extracomment>
        <translation>El método de explicación y lo que mostró, o una declaración franca de que el modelo no se puede explicar.</translation>
    </message>
    <message>
        <source>Methods and figures. Search for &apos;importance&apos;, &apos;SHAP&apos; or &apos;saliency&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos y figuras. Busque «importance» (importancia), «SHAP» o «saliency» (saliencia).</translation>
    </message>
    <message>
        <source>Please state how far the model can be interpreted, and describe any method used to explain it.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen hasta qué punto se puede interpretar el modelo y describan cualquier método usado para explicarlo.</translation>
    </message>
    <message>
        <source>Interpretability is not clearly addressed</source>
        <extracomment>prime</extracomment>
        <translation>La interpretabilidad no se aborda con claridad</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <extracomment>prime</extracomment>
        <translation>Entrenamiento y prueba</translation>
    </message>
    <message>
        <source>Assessment</source>
        <extracomment>prime</extracomment>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Which data taught the model, which adjusted it, and which examined it? You need this account to know whether the test was fair.</source>
        <extracomment>prime</extracomment>
        <translation>¿Qué datos enseñaron al modelo, cuáles lo afinaron y cuáles lo examinaron? Necesita esta descripción para saber si la prueba fue justa.</translation>
    </message>
    <message>
        <source>The datasets</source>
        <extracomment>prime</extracomment>
        <translation>Los conjuntos de datos</translation>
    </message>
    <message>
        <source>Does the paper say which data were used for training, for tuning and for testing?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo qué datos se usaron para el entrenamiento, para el ajuste de hiperparámetros y para la prueba?</translation>
    </message>
    <message>
        <source>A score means little until you know where it came from. &apos;Validation&apos; can mean either tuning or testing, so a name alone is not enough.</source>
        <extracomment>prime</extracomment>
        <translation>Una métrica significa poco hasta saber de dónde procede. «Validación» puede significar ajuste de hiperparámetros o prueba, así que el nombre solo no basta.</translation>
    </message>
    <message>
        <source>The purpose of each set, how it was formed, and its numbers of patients and events. Any cross-validation is described.</source>
        <extracomment>prime</extracomment>
        <translation>La finalidad de cada conjunto, cómo se formó y su número de pacientes y de eventos. Si hubo validación cruzada, se describe.</translation>
    </message>
    <message>
        <source>Methods, under data split, and the flow diagram.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en partición de los datos, y el diagrama de flujo.</translation>
    </message>
    <message>
        <source>Please state how each dataset was formed and used, with its numbers of patients, records and events.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen cómo se formó y se usó cada conjunto de datos, con su número de pacientes, registros y eventos.</translation>
    </message>
    <message>
        <source>The training and test data are not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>Los datos de entrenamiento y de prueba no se describen con claridad</translation>
    </message>
    <message>
        <source>The training and test data are clearly described</source>
        <extracomment>prime</extracomment>
        <translation>Los datos de entrenamiento y de prueba se describen con claridad</translation>
    </message>
    <message>
        <source>Tuning</source>
        <extracomment>prime</extracomment>
        <translation>Ajuste de hiperparámetros</translation>
    </message>
    <message>
        <source>Does the paper say how the model was fitted and its settings chosen?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo cómo se entrenó el modelo y cómo se eligió su configuración?</translation>
    </message>
    <message>
        <source>Settings such as the depth of a tree (hyperparameters) can matter as much as the algorithm. The more that were tried, the more the best score owes to luck.</source>
        <extracomment>prime</extracomment>
        <translation>Las opciones de configuración (hiperparámetros), como la profundidad de un árbol, pueden importar tanto como el algoritmo. Cuantas más se prueben, más le debe a la suerte la mejor métrica.</translation>
    </message>
    <message>
        <source>The method of fitting, the settings tried, the data and measure used to compare them, and the final values.</source>
        <extracomment>prime</extracomment>
        <translation>El método de entrenamiento, las configuraciones probadas, los datos y la medida usados para compararlas, y los valores finales.</translation>
    </message>
    <message>
        <source>Methods, under tuning or optimisation, and the supplement.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en ajuste («tuning») u optimización, y el suplemento.</translation>
    </message>
    <message>
        <source>Please report the settings searched, the method and data used to choose among them, and the final values.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, informen de las configuraciones exploradas, del método y los datos usados para elegir entre ellas, y de los valores finales.</translation>
    </message>
    <message>
        <source>Tuning is not clearly described</source>
        <extracomment>prime</extracomment>
        <translation>El ajuste de hiperparámetros no se describe con claridad</translation>
    </message>
    <message>
        <source>Measuring performance</source>
        <extracomment>prime</extracomment>
        <translation>Medición del rendimiento</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <extracomment>prime</extracomment>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>How was success measured? The figures should be ones that a clinician can turn into consequences for patients.</source>
        <extracomment>prime</extracomment>
        <translation>¿Cómo se midió el éxito? Las cifras deberían ser de las que un clínico puede traducir en consecuencias para los pacientes.</translation>
    </message>
    <message>
        <source>Measures of performance</source>
        <extracomment>prime
----------
glossary</extracomment>
        <translation>Medidas de rendimiento</translation>
    </message>
    <message>
        <source>Does the paper say which measures were used to judge the model?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo qué medidas se usaron para juzgar el modelo?</translation>
    </message>
    <message>
        <source>Each measure hides something. The area under the ROC curve (AUC) describes ranking, but not how many cases are missed.</source>
        <extracomment>prime</extracomment>
        <translation>Cada medida oculta algo. El área bajo la curva ROC (AUC) describe cómo se ordena a los pacientes, pero no cuántos casos quedan sin detectar.</translation>
    </message>
    <message>
        <source>Each measure is named and reported, in clinical terms where possible. Recall means sensitivity; precision means positive predictive value.</source>
        <extracomment>prime</extracomment>
        <translation>Cada medida se nombra y se presenta, en términos clínicos cuando es posible. Exhaustividad («recall») significa sensibilidad; precisión («precision») significa valor predictivo positivo.</translation>
    </message>
    <message>
        <source>Methods, under statistical analysis, and the main results table.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos, en análisis estadístico, y la tabla principal de resultados.</translation>
    </message>
    <message>
        <source>Please define each measure of performance, and report the clinically familiar ones with the counts behind them.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, definan cada medida de rendimiento y presenten las habituales en clínica con los recuentos en que se basan.</translation>
    </message>
    <message>
        <source>The measures of performance are not clearly reported</source>
        <extracomment>prime</extracomment>
        <translation>Las medidas de rendimiento no se describen con claridad</translation>
    </message>
    <message>
        <source>Prevalence and scoring</source>
        <extracomment>prime</extracomment>
        <translation>Prevalencia y puntuación</translation>
    </message>
    <message>
        <source>Does the paper give the prevalence of the outcome, and say how predictions were scored?</source>
        <extracomment>prime</extracomment>
        <translation>¿Da el artículo la prevalencia del desenlace y dice cómo se puntuaron las predicciones?</translation>
    </message>
    <message>
        <source>Accuracy, predictive values and the F1 score all change with prevalence. A scoring rule, such as the Brier score, marks the predicted probabilities themselves and penalises confident errors.</source>
        <extracomment>prime</extracomment>
        <translation>La exactitud, los valores predictivos y la métrica F1 cambian con la prevalencia. Una regla de puntuación, como la de Brier, califica las propias probabilidades predichas y penaliza los errores cometidos con mucha seguridad.</translation>
    </message>
    <message>
        <source>The prevalence in each dataset, and a named scoring rule with the reason for choosing it.</source>
        <extracomment>prime</extracomment>
        <translation>La prevalencia en cada conjunto de datos y el nombre de una regla de puntuación, con el motivo de su elección.</translation>
    </message>
    <message>
        <source>The start of the Results, and the Methods under statistical analysis.</source>
        <extracomment>prime</extracomment>
        <translation>El comienzo de Resultados, y Métodos, en análisis estadístico.</translation>
    </message>
    <message>
        <source>Please give the prevalence in each dataset, and name and justify the rule used to score the predictions.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen la prevalencia en cada conjunto de datos, y nombren y justifiquen la regla usada para puntuar las predicciones.</translation>
    </message>
    <message>
        <source>Prevalence or the scoring rule is not clearly reported</source>
        <extracomment>prime</extracomment>
        <translation>La prevalencia o la regla de puntuación no se describen con claridad</translation>
    </message>
    <message>
        <source>Balancing the groups</source>
        <extracomment>prime</extracomment>
        <translation>Equilibrado de los grupos</translation>
    </message>
    <message>
        <source>Does the paper say whether the outcome groups were evened out, and how?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo si se igualaron los grupos de desenlace, y cómo?</translation>
    </message>
    <message>
        <source>Copying rare cases or dropping common ones changes the predicted risks. If it reaches the test data, it distorts the results too. This item overlaps with 2.6.</source>
        <extracomment>prime</extracomment>
        <translation>Copiar casos raros o descartar casos frecuentes cambia los riesgos predichos. Si alcanza a los datos de prueba, también distorsiona los resultados. Este ítem se solapa con el 2.6.</translation>
    </message>
    <message>
        <source>The method, the data it was applied to and the numbers afterwards. Saying that no balancing was done counts.</source>
        <extracomment>prime</extracomment>
        <translation>El método, los datos a los que se aplicó y los recuentos resultantes. Decir que no se equilibraron los grupos también cuenta.</translation>
    </message>
    <message>
        <source>Methods. Search for &apos;SMOTE&apos;, &apos;oversampling&apos;, &apos;undersampling&apos; or &apos;matched&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>Métodos. Busque «SMOTE», «oversampling» (sobremuestreo), «undersampling» (submuestreo) o «matched» (emparejado).</translation>
    </message>
    <message>
        <source>Please state whether the classes were balanced and, if so, by which method and in which datasets.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen si se equilibraron las clases y, en tal caso, con qué método y en qué conjuntos de datos.</translation>
    </message>
    <message>
        <source>Balancing of the classes is not clearly reported</source>
        <extracomment>prime</extracomment>
        <translation>El equilibrado de las clases no se describe con claridad</translation>
    </message>
    <message>
        <source>The cost of errors</source>
        <extracomment>prime</extracomment>
        <translation>El costo de los errores</translation>
    </message>
    <message>
        <source>Does the paper discuss what a wrong result would mean for the patient?</source>
        <extracomment>prime</extracomment>
        <translation>¿Comenta el artículo qué supondría para el paciente un resultado erróneo?</translation>
    </message>
    <message>
        <source>A missed infarction and a needless echocardiogram are not equal harms. Accuracy counts them as if they were.</source>
        <extracomment>prime</extracomment>
        <translation>Un infarto no detectado y un ecocardiograma innecesario no son daños iguales. La exactitud los cuenta como si lo fueran.</translation>
    </message>
    <message>
        <source>The consequences of both misses and false alarms, linked to the choice of cut-off.</source>
        <extracomment>prime</extracomment>
        <translation>Las consecuencias tanto de los casos no detectados como de las falsas alarmas, ligadas a la elección del punto de corte.</translation>
    </message>
    <message>
        <source>The Discussion, and any decision curve or review of errors.</source>
        <extracomment>prime</extracomment>
        <translation>La Discusión y cualquier curva de decisión o revisión de los errores.</translation>
    </message>
    <message>
        <source>Please discuss the clinical consequences of false negative and false positive results at the proposed threshold.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, comenten las consecuencias clínicas de los falsos negativos y los falsos positivos en el umbral propuesto.</translation>
    </message>
    <message>
        <source>The harm from wrong results is not adequately discussed</source>
        <extracomment>prime</extracomment>
        <translation>El daño de los resultados erróneos no se comenta adecuadamente</translation>
    </message>
    <message>
        <source>The harm from wrong results is discussed</source>
        <extracomment>prime</extracomment>
        <translation>Se comenta el daño de los resultados erróneos</translation>
    </message>
    <message>
        <source>Repeating the work</source>
        <extracomment>prime</extracomment>
        <translation>Repetir el trabajo</translation>
    </message>
    <message>
        <source>Replicability</source>
        <extracomment>prime</extracomment>
        <translation>Replicabilidad</translation>
    </message>
    <message>
        <source>Could another team get the same result? Gaps here do not make a result wrong, but they make it hard to check.</source>
        <extracomment>prime</extracomment>
        <translation>¿Podría otro equipo obtener el mismo resultado? Las lagunas en este punto no hacen que un resultado sea erróneo, pero dificultan comprobarlo.</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>prime</extracomment>
        <translation>Código</translation>
    </message>
    <message>
        <source>Does the paper say where the code can be found, or why it cannot be shared?</source>
        <extracomment>prime</extracomment>
        <translation>¿Dice el artículo dónde se encuentra el código, o por qué no se puede compartir?</translation>
    </message>
    <message>
        <source>No Methods section holds every detail. With the code, others can see what was done and try the model on their own patients.</source>
        <extracomment>prime</extracomment>
        <translation>Ninguna sección de Métodos recoge todos los detalles. Con el código, otros pueden ver qué se hizo y probar el modelo en sus propios pacientes.</translation>
    </message>
    <message>
        <source>A link to a public archive, with a licence, or a specific reason for withholding the code. &apos;On request&apos; earns Partly.</source>
        <extracomment>prime</extracomment>
        <translation>Un enlace a un repositorio público, con licencia, o un motivo concreto para no facilitar el código. «Previa solicitud» merece «En parte».</translation>
    </message>
    <message>
        <source>The availability statement at the end. Search for &apos;GitHub&apos; or &apos;Zenodo&apos;.</source>
        <extracomment>prime</extracomment>
        <translation>La declaración de disponibilidad, al final. Busque «GitHub» o «Zenodo».</translation>
    </message>
    <message>
        <source>Please place the code in a public archive under a stated licence, or explain why this is not possible.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, depositen el código en un repositorio público con una licencia declarada, o expliquen por qué no es posible.</translation>
    </message>
    <message>
        <source>Access to the code is limited or not stated</source>
        <extracomment>prime</extracomment>
        <translation>El acceso al código es limitado o no se indica</translation>
    </message>
    <message>
        <source>The paper is open about access to its code</source>
        <extracomment>prime</extracomment>
        <translation>El artículo es transparente sobre el acceso a su código</translation>
    </message>
    <message>
        <source>Data dictionary</source>
        <extracomment>prime</extracomment>
        <translation>Diccionario de datos</translation>
    </message>
    <message>
        <source>Is there a list that explains every variable?</source>
        <extracomment>prime</extracomment>
        <translation>¿Hay una lista que explique todas las variables?</translation>
    </message>
    <message>
        <source>A column called &apos;HF&apos; could mean a history, an admission or a billing code. A model fed the wrong one will fail without warning.</source>
        <extracomment>prime</extracomment>
        <translation>Una columna llamada «insuf_cardiaca» podría indicar un antecedente, un ingreso o un código de facturación. Un modelo que reciba el dato equivocado fallará sin avisar.</translation>
    </message>
    <message>
        <source>A table of every input and outcome, with its meaning, units and coding.</source>
        <extracomment>prime</extracomment>
        <translation>Una tabla de todas las variables de entrada y los desenlaces, con su significado, sus unidades y su codificación.</translation>
    </message>
    <message>
        <source>A table in the Methods, the supplement or the data archive.</source>
        <extracomment>prime</extracomment>
        <translation>Una tabla en Métodos, el suplemento o el repositorio de datos.</translation>
    </message>
    <message>
        <source>Please provide a data dictionary giving the definition, units and coding of each variable.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, faciliten un diccionario de datos con la definición, las unidades y la codificación de cada variable.</translation>
    </message>
    <message>
        <source>The variables are not fully defined</source>
        <extracomment>prime</extracomment>
        <translation>Las variables no se definen por completo</translation>
    </message>
    <message>
        <source>Software versions</source>
        <extracomment>prime</extracomment>
        <translation>Versiones del software</translation>
    </message>
    <message>
        <source>Does the paper name its software, with versions?</source>
        <extracomment>prime</extracomment>
        <translation>¿Nombra el artículo el software usado, con sus versiones?</translation>
    </message>
    <message>
        <source>Default settings change between versions, so the same code can give a different model a year later.</source>
        <extracomment>prime</extracomment>
        <translation>La configuración predeterminada cambia entre versiones, así que el mismo código puede dar un modelo distinto un año después.</translation>
    </message>
    <message>
        <source>The language and each main library, with version numbers.</source>
        <extracomment>prime</extracomment>
        <translation>El lenguaje y cada biblioteca principal, con los números de versión.</translation>
    </message>
    <message>
        <source>The end of the Methods, or the code archive.</source>
        <extracomment>prime</extracomment>
        <translation>El final de Métodos o el repositorio de código.</translation>
    </message>
    <message>
        <source>Please list the software and libraries used, with their version numbers.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, enumeren el software y las bibliotecas usados, con sus números de versión.</translation>
    </message>
    <message>
        <source>Software versions are not fully given</source>
        <extracomment>prime</extracomment>
        <translation>Las versiones del software no se indican por completo</translation>
    </message>
    <message>
        <source>Limits and alternatives</source>
        <extracomment>prime</extracomment>
        <translation>Limitaciones y alternativas</translation>
    </message>
    <message>
        <source>Limitations</source>
        <extracomment>prime
----------
topics</extracomment>
        <translation>Limitaciones</translation>
    </message>
    <message>
        <source>Every model rests on assumptions. A good paper names them, and describes its test patients as carefully as its training patients.</source>
        <extracomment>prime</extracomment>
        <translation>Todo modelo se apoya en supuestos. Un buen artículo los nombra y describe a sus pacientes de prueba con tanto cuidado como a los de entrenamiento.</translation>
    </message>
    <message>
        <source>Assumptions and limits</source>
        <extracomment>prime</extracomment>
        <translation>Supuestos y limitaciones</translation>
    </message>
    <message>
        <source>Does the paper state the model&apos;s assumptions and limits, and what was found on checking them?</source>
        <extracomment>prime</extracomment>
        <translation>¿Indica el artículo los supuestos y las limitaciones del modelo, y qué se halló al comprobarlos?</translation>
    </message>
    <message>
        <source>Most models assume that records are independent and that future patients will resemble past ones. You need to know where that may fail.</source>
        <extracomment>prime</extracomment>
        <translation>La mayoría de los modelos suponen que los registros son independientes y que los pacientes futuros se parecerán a los pasados. Necesita saber dónde puede fallar eso.</translation>
    </message>
    <message>
        <source>Assumptions and likely biases specific to this study, with any checks and their results.</source>
        <extracomment>prime</extracomment>
        <translation>Los supuestos y los sesgos probables propios de este estudio, con las comprobaciones hechas y sus resultados.</translation>
    </message>
    <message>
        <source>The limitations paragraph of the Discussion, and any sensitivity analyses.</source>
        <extracomment>prime</extracomment>
        <translation>El párrafo de limitaciones de la Discusión y los análisis de sensibilidad, si los hay.</translation>
    </message>
    <message>
        <source>Please state the main assumptions and likely sources of bias, how they were checked, and how they could affect the results.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, indiquen los principales supuestos y las fuentes probables de sesgo, cómo se comprobaron y cómo podrían afectar a los resultados.</translation>
    </message>
    <message>
        <source>Assumptions and limits are not adequately reported</source>
        <extracomment>prime</extracomment>
        <translation>Los supuestos y las limitaciones no se describen adecuadamente</translation>
    </message>
    <message>
        <source>Assumptions and limits are frankly reported</source>
        <extracomment>prime</extracomment>
        <translation>Los supuestos y las limitaciones se describen con franqueza</translation>
    </message>
    <message>
        <source>The test data described</source>
        <extracomment>prime</extracomment>
        <translation>Descripción de los datos de prueba</translation>
    </message>
    <message>
        <source>Are the held-out test data described as fully as the training data?</source>
        <extracomment>prime</extracomment>
        <translation>¿Se describen los datos de prueba reservados con tanto detalle como los de entrenamiento?</translation>
    </message>
    <message>
        <source>The main result belongs to the test patients. If they were healthier, or their data were prepared differently, it may not apply to yours.</source>
        <extracomment>prime</extracomment>
        <translation>El resultado principal corresponde a los pacientes de prueba. Si estaban más sanos, o sus datos se prepararon de otra forma, puede no ser aplicable a los de usted.</translation>
    </message>
    <message>
        <source>The source, characteristics, events, missing values and preparation of the test data, beside those of the training data. With no held-out set, choose Not applicable.</source>
        <extracomment>prime</extracomment>
        <translation>La fuente, las características, los eventos, los valores faltantes y la preparación de los datos de prueba, junto a los de entrenamiento. Si no hay un conjunto reservado, elija «No procede».</translation>
    </message>
    <message>
        <source>Table 1: look for a column for each dataset.</source>
        <extracomment>prime</extracomment>
        <translation>Tabla 1: busque una columna para cada conjunto de datos.</translation>
    </message>
    <message>
        <source>Please describe the test data in the same detail as the training data, ideally side by side in one table.</source>
        <extracomment>prime</extracomment>
        <translation>Por favor, describan los datos de prueba con el mismo detalle que los de entrenamiento, a ser posible juntos en una misma tabla.</translation>
    </message>
    <message>
        <source>The test data are not adequately described</source>
        <extracomment>prime</extracomment>
        <translation>Los datos de prueba no se describen adecuadamente</translation>
    </message>
    <message>
        <source>The test data are fully described</source>
        <extracomment>prime</extracomment>
        <translation>Los datos de prueba se describen por completo</translation>
    </message>
    <message>
        <source>Quick screen</source>
        <extracomment>quick
----------
catalogue</extracomment>
        <translation>Cribado rápido</translation>
    </message>
    <message>
        <source>Twelve questions in about 20 minutes</source>
        <extracomment>quick</extracomment>
        <translation>Doce preguntas en unos 20 minutos</translation>
    </message>
    <message>
        <source>Use it to decide quickly whether a paper deserves your trust, or a fuller appraisal.</source>
        <extracomment>quick</extracomment>
        <translation>Úsela para decidir con rapidez si un artículo merece su confianza, o una evaluación más completa.</translation>
    </message>
    <message>
        <source>Patients and data</source>
        <extracomment>quick</extracomment>
        <translation>Pacientes y datos</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>quick</extracomment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>A model knows only the patients and the answers it was shown. Start by asking whether those were the right ones.</source>
        <extracomment>quick</extracomment>
        <translation>Un modelo solo conoce los pacientes y las respuestas que se le mostraron. Empiece por preguntarse si eran los adecuados.</translation>
    </message>
    <message>
        <source>The right patients</source>
        <extracomment>quick</extracomment>
        <translation>Los pacientes adecuados</translation>
    </message>
    <message>
        <source>Do the data come from a clear source, and from the kind of patient the model is for?</source>
        <extracomment>quick</extracomment>
        <translation>¿Proceden los datos de una fuente clara y del tipo de paciente al que se destina el modelo?</translation>
    </message>
    <message>
        <source>A model that learns from intensive care patients may fail in a clinic. If you cannot tell where the data came from at all, no result can be checked: raise this flag to critical.</source>
        <extracomment>quick</extracomment>
        <translation>Un modelo que aprende de pacientes de cuidados intensivos puede fallar en una consulta. Si no hay forma de saber de dónde proceden los datos, no se puede comprobar ningún resultado: suba esta alerta a crítica.</translation>
    </message>
    <message>
        <source>Named sites or a named dataset, with dates and entry rules. The patients resemble those who would be offered the model, and few were left out.</source>
        <extracomment>quick</extracomment>
        <translation>Se nombran los centros o el conjunto de datos, con fechas y criterios de selección. Los pacientes se parecen a aquellos a quienes se ofrecería el modelo, y se excluyó a pocos.</translation>
    </message>
    <message>
        <source>The start of the Methods, the flow diagram and the table of patient characteristics.</source>
        <extracomment>quick</extracomment>
        <translation>El comienzo de Métodos, el diagrama de flujo y la tabla de características de los pacientes.</translation>
    </message>
    <message>
        <source>Please state where, when and how the patients were recruited, and how they compare with those for whom the model is intended.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, indiquen dónde, cuándo y cómo se reclutó a los pacientes, y en qué medida se parecen a los destinatarios del modelo.</translation>
    </message>
    <message>
        <source>Clear data source and relevant patients</source>
        <extracomment>quick</extracomment>
        <translation>Fuente de datos clara y pacientes pertinentes</translation>
    </message>
    <message>
        <source>A sound outcome</source>
        <extracomment>quick</extracomment>
        <translation>Un desenlace sólido</translation>
    </message>
    <message>
        <source>Would you accept the way the outcome was defined and measured?</source>
        <extracomment>quick</extracomment>
        <translation>¿Aceptaría la forma en que se definió y midió el desenlace?</translation>
    </message>
    <message>
        <source>The model learns to copy the outcome it is given, errors included. A prognosis also needs a period: death within one year means something, but death at some point in uneven follow-up does not.</source>
        <extracomment>quick</extracomment>
        <translation>El modelo aprende a copiar el desenlace que se le da, errores incluidos. Un pronóstico necesita además un periodo: la muerte en el plazo de un año significa algo, pero la muerte en algún momento de un seguimiento desigual, no.</translation>
    </message>
    <message>
        <source>A real clinical event or an accepted reference test, judged alike in everyone. A prognosis covers a stated period, and allows for patients who left follow-up early.</source>
        <extracomment>quick</extracomment>
        <translation>Un evento clínico real o una prueba de referencia aceptada, valorados por igual en todos. Un pronóstico abarca un periodo declarado y tiene en cuenta a los pacientes que dejaron el seguimiento antes de tiempo.</translation>
    </message>
    <message>
        <source>Methods, under outcome, endpoint, labels, ground truth or reference standard.</source>
        <extracomment>quick</extracomment>
        <translation>Métodos, en desenlace, criterio de valoración, etiquetas, «ground truth» o patrón de referencia.</translation>
    </message>
    <message>
        <source>A well-defined, clinically meaningful outcome</source>
        <extracomment>quick</extracomment>
        <translation>Un desenlace bien definido y clínicamente relevante</translation>
    </message>
    <message>
        <source>No hidden answer</source>
        <extracomment>quick</extracomment>
        <translation>Sin fuga del desenlace</translation>
    </message>
    <message>
        <source>Are the inputs free of anything that gives the answer away?</source>
        <extracomment>quick</extracomment>
        <translation>¿Están las variables de entrada libres de todo lo que delate la respuesta?</translation>
    </message>
    <message>
        <source>Length of stay predicts death well, but nobody knows it on admission. Troponin predicts an infarction that was itself defined by troponin. Such leakage gives a high score and a model of little use.</source>
        <extracomment>quick</extracomment>
        <translation>La duración de la estancia predice bien la muerte, pero nadie la conoce al ingreso. La troponina predice un infarto que se definió precisamente por la troponina. Esta fuga de datos da una métrica alta y un modelo de poca utilidad.</translation>
    </message>
    <message>
        <source>Every input would be known when the prediction is needed. None is a result of the outcome or a part of its definition.</source>
        <extracomment>quick</extracomment>
        <translation>Todas las variables se conocerían cuando se necesita la predicción. Ninguna es consecuencia del desenlace ni forma parte de su definición.</translation>
    </message>
    <message>
        <source>The list of inputs (also called predictors or features). Be wary of the top input in any importance plot.</source>
        <extracomment>quick</extracomment>
        <translation>La lista de variables de entrada (también llamadas predictores o «features»). Mire con cautela la primera variable de cualquier gráfico de importancia.</translation>
    </message>
    <message>
        <source>Please state when each input is recorded relative to the prediction, and whether any input helped to define the outcome. If so, please give results without it.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, indiquen cuándo se registra cada variable de entrada respecto a la predicción y si alguna ayudó a definir el desenlace. En tal caso, den los resultados sin ella.</translation>
    </message>
    <message>
        <source>An input gives away the outcome</source>
        <extracomment>quick</extracomment>
        <translation>Una variable delata el desenlace</translation>
    </message>
    <message>
        <source>A sample size justified by calculation, such as Riley&apos;s method. As a rough guide, a test needs at least 100 patients with the outcome and 100 without. For a measured value, count patients instead.</source>
        <extracomment>quick</extracomment>
        <translation>Un tamaño muestral justificado con un cálculo, como el método de Riley. Como orientación, una prueba necesita al menos 100 pacientes con el desenlace y 100 sin él. Si se predice un valor medido, cuente pacientes en vez de eventos.</translation>
    </message>
    <message>
        <source>A fair test</source>
        <extracomment>quick</extracomment>
        <translation>Una validación rigurosa</translation>
    </message>
    <message>
        <source>Fair test</source>
        <extracomment>quick</extracomment>
        <translation>Validación</translation>
    </message>
    <message>
        <source>A model can memorise its training data. Its score counts only if the test was an unseen exam.</source>
        <extracomment>quick</extracomment>
        <translation>Un modelo puede memorizar sus datos de entrenamiento. Su métrica solo cuenta si la prueba fue un examen que no había visto.</translation>
    </message>
    <message>
        <source>A clean split</source>
        <extracomment>quick</extracomment>
        <translation>Una partición limpia</translation>
    </message>
    <message>
        <source>Were the test patients kept out of every step of building the model?</source>
        <extracomment>quick</extracomment>
        <translation>¿Se mantuvo a los pacientes de prueba fuera de todos los pasos de creación del modelo?</translation>
    </message>
    <message>
        <source>If one patient has ECGs in both the training and the test data, the model can score by recognising the person. Copying rare cases (oversampling) before the split leaks answers in the same way.</source>
        <extracomment>quick</extracomment>
        <translation>Si un paciente tiene ECG tanto en los datos de entrenamiento como en los de prueba, el modelo puede acertar reconociendo a la persona. Copiar casos raros (sobremuestreo) antes de la partición filtra las respuestas del mismo modo.</translation>
    </message>
    <message>
        <source>The data were split by patient, and split first. Scaling, filling gaps, choosing inputs and oversampling used the training part alone. Cross-validation is fine if each round follows these rules.</source>
        <extracomment>quick</extracomment>
        <translation>La partición se hizo por paciente, y se hizo primero. El escalado, la imputación, la selección de variables y el sobremuestreo usaron solo la parte de entrenamiento. La validación cruzada es aceptable si cada ronda sigue estas reglas.</translation>
    </message>
    <message>
        <source>Methods, under data split or cross-validation. Compare the number of records with the number of patients, and note the order of the steps.</source>
        <extracomment>quick</extracomment>
        <translation>Métodos, en partición de los datos o validación cruzada. Compare el número de registros con el de pacientes y fíjese en el orden de los pasos.</translation>
    </message>
    <message>
        <source>Please confirm that no patient appears in both the training and the test data, and that preprocessing and oversampling used training data alone. If not, please repeat the analysis in that way.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, confirmen que ningún paciente aparece a la vez en los datos de entrenamiento y de prueba, y que el preprocesamiento y el sobremuestreo usaron solo datos de entrenamiento. Si no fue así, repitan el análisis de ese modo.</translation>
    </message>
    <message>
        <source>Test data leaked into training</source>
        <extracomment>quick</extracomment>
        <translation>Hubo fuga de datos de prueba al entrenamiento</translation>
    </message>
    <message>
        <source>Test patients were kept apart from training</source>
        <extracomment>quick</extracomment>
        <translation>Los pacientes de prueba se mantuvieron fuera del entrenamiento</translation>
    </message>
    <message>
        <source>All choices were made on training or tuning data. The finished model then met the test data once.</source>
        <extracomment>quick</extracomment>
        <translation>Todas las decisiones se tomaron con datos de entrenamiento o de ajuste. Después, el modelo terminado se aplicó una sola vez a los datos de prueba.</translation>
    </message>
    <message>
        <source>Methods, under model selection, tuning or threshold. Authors use &apos;validation&apos; for both tuning and testing, so check what each set was used for.</source>
        <extracomment>quick</extracomment>
        <translation>Métodos, en selección del modelo, ajuste de hiperparámetros o umbral. Los autores llaman «validación» tanto al ajuste como a la prueba, así que compruebe para qué se usó cada conjunto.</translation>
    </message>
    <message>
        <source>The results</source>
        <extracomment>quick</extracomment>
        <translation>Los resultados</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>quick</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Trace the headline to its table. Then ask what the figures would mean for a patient.</source>
        <extracomment>quick</extracomment>
        <translation>Siga la cifra principal hasta su tabla. Después pregúntese qué supondrían las cifras para un paciente.</translation>
    </message>
    <message>
        <source>A traceable headline</source>
        <extracomment>quick</extracomment>
        <translation>Cifras principales verificables</translation>
    </message>
    <message>
        <source>Do the abstract&apos;s figures match the final test, and each other?</source>
        <extracomment>quick</extracomment>
        <translation>¿Concuerdan las cifras del resumen con la prueba final, y entre sí?</translation>
    </message>
    <message>
        <source>The best score seen during tuning is usually higher than the model will achieve again. Simple arithmetic also helps: accuracy must lie between sensitivity and specificity.</source>
        <extracomment>quick</extracomment>
        <translation>La mejor métrica vista durante el ajuste de hiperparámetros suele ser más alta que la que el modelo volverá a lograr. La simple aritmética también ayuda: la exactitud debe quedar entre la sensibilidad y la especificidad.</translation>
    </message>
    <message>
        <source>Each headline figure appears in a table of test results, for the same model. The counts and percentages agree. If a slip changes nothing, lower the severity.</source>
        <extracomment>quick</extracomment>
        <translation>Cada cifra principal aparece en una tabla de resultados de la prueba, para el mismo modelo. Los recuentos y los porcentajes concuerdan. Si una errata no cambia nada, baje la gravedad.</translation>
    </message>
    <message>
        <source>Put the abstract beside the main results table. Find the row, the model and the dataset behind each figure.</source>
        <extracomment>quick</extracomment>
        <translation>Ponga el resumen junto a la tabla principal de resultados. Localice la fila, el modelo y el conjunto de datos de cada cifra.</translation>
    </message>
    <message>
        <source>Please identify the model and dataset behind each figure in the abstract, report the final test there, and supply the counts from which the figures were calculated.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, identifiquen el modelo y el conjunto de datos de cada cifra del resumen, presenten en él la prueba final y faciliten los recuentos con los que se calcularon las cifras.</translation>
    </message>
    <message>
        <source>The headline is not supported by the final test</source>
        <extracomment>quick</extracomment>
        <translation>La prueba final no respalda las cifras principales</translation>
    </message>
    <message>
        <source>The headline comes from the final test and adds up</source>
        <extracomment>quick</extracomment>
        <translation>Las cifras principales proceden de la prueba final y cuadran</translation>
    </message>
    <message>
        <source>Can you tell how many cases are missed and how many alarms are false, and how certain that is?</source>
        <extracomment>quick</extracomment>
        <translation>¿Puede saber cuántos casos quedan sin detectar y cuántas alarmas son falsas, y con qué certeza?</translation>
    </message>
    <message>
        <source>The area under the ROC curve (AUC) does not say how many patients are missed. Accuracy can mislead too: if 5% are ill, calling everyone well is 95% accurate.</source>
        <extracomment>quick</extracomment>
        <translation>El área bajo la curva ROC (AUC) no dice cuántos pacientes quedan sin detectar. La exactitud también puede engañar: si el 5 % está enfermo, declarar sanos a todos da una exactitud del 95 %.</translation>
    </message>
    <message>
        <source>Sensitivity, specificity and predictive values at a stated cut-off, each with a 95% confidence interval. For a measured value, the size of the errors in clinical units.</source>
        <extracomment>quick</extracomment>
        <translation>La sensibilidad, la especificidad y los valores predictivos en un punto de corte declarado, cada uno con su intervalo de confianza del 95 %. Si se predice un valor medido, el tamaño de los errores en unidades clínicas.</translation>
    </message>
    <message>
        <source>Please give the two-by-two table at the proposed threshold, with 95% confidence intervals for sensitivity, specificity and the predictive values.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, indiquen la tabla de 2 × 2 en el umbral propuesto, con intervalos de confianza del 95 % para la sensibilidad, la especificidad y los valores predictivos.</translation>
    </message>
    <message>
        <source>Misses, false alarms or their uncertainty are not shown</source>
        <extracomment>quick</extracomment>
        <translation>No se muestran los casos no detectados, las falsas alarmas o su incertidumbre</translation>
    </message>
    <message>
        <source>Misses and false alarms are given, with intervals</source>
        <extracomment>quick</extracomment>
        <translation>Se dan los casos no detectados y las falsas alarmas, con intervalos</translation>
    </message>
    <message>
        <source>Risks that come true</source>
        <extracomment>quick</extracomment>
        <translation>Riesgos bien calibrados</translation>
    </message>
    <message>
        <source>Of 100 patients given a 20% risk, about 20 should have the event. This is calibration. A model can rank patients well and still double everyone&apos;s risk.</source>
        <extracomment>quick</extracomment>
        <translation>De 100 pacientes a quienes se asigna un riesgo del 20 %, unos 20 deberían presentar el evento. Eso es la calibración. Un modelo puede ordenar bien a los pacientes y aun así duplicar el riesgo de todos.</translation>
    </message>
    <message>
        <source>A plot of observed against predicted risk in the test data, close to the diagonal, with its slope and intercept. A p value alone is not enough.</source>
        <extracomment>quick</extracomment>
        <translation>Un gráfico del riesgo observado frente al predicho en los datos de prueba, cercano a la diagonal, con su pendiente y su intercepto. Un valor de p por sí solo no basta.</translation>
    </message>
    <message>
        <source>Results and figures. Search for &apos;calibration&apos; or &apos;reliability&apos;.</source>
        <extracomment>quick</extracomment>
        <translation>Resultados y figuras. Busque «calibration» (calibración) o «reliability» (fiabilidad).</translation>
    </message>
    <message>
        <source>Use in practice</source>
        <extracomment>quick
----------
topics</extracomment>
        <translation>Uso en la práctica</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>quick</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>A fair score is only the start. The model must add something, and work in patients like yours.</source>
        <extracomment>quick</extracomment>
        <translation>Una métrica obtenida de forma justa es solo el principio. El modelo debe aportar algo y funcionar en pacientes como los suyos.</translation>
    </message>
    <message>
        <source>A fair comparison</source>
        <extracomment>quick</extracomment>
        <translation>Una comparación justa</translation>
    </message>
    <message>
        <source>A head-to-head comparison with clinicians, an accepted score or logistic regression. The difference has a confidence interval.</source>
        <extracomment>quick</extracomment>
        <translation>Una comparación directa con clínicos, con una escala aceptada o con una regresión logística. La diferencia tiene un intervalo de confianza.</translation>
    </message>
    <message>
        <source>Other places, other people</source>
        <extracomment>quick</extracomment>
        <translation>Otros lugares, otras personas</translation>
    </message>
    <message>
        <source>Was the model shown to work at another site, and in the groups of patients that matter?</source>
        <extracomment>quick</extracomment>
        <translation>¿Se demostró que el modelo funciona en otro centro y en los grupos de pacientes que importan?</translation>
    </message>
    <message>
        <source>Models often do worse with new machines and new patients. A good average can also hide poor results in women or the very old. An early study may lack such tests, but then it cannot claim to be ready.</source>
        <extracomment>quick</extracomment>
        <translation>Los modelos suelen rendir peor con nuevos aparatos y nuevos pacientes. Un buen promedio también puede ocultar malos resultados en las mujeres o en los muy ancianos. Un estudio inicial puede carecer de estas pruebas, pero entonces no puede afirmar que el modelo está listo.</translation>
    </message>
    <message>
        <source>The unchanged model was tested at another hospital. Results are given by sex, age and other relevant groups. A random share of the same data is not an external test.</source>
        <extracomment>quick</extracomment>
        <translation>El modelo se probó sin cambios en otro hospital. Se dan resultados por sexo, edad y otros grupos pertinentes. Una fracción aleatoria de los mismos datos no es una prueba externa.</translation>
    </message>
    <message>
        <source>Methods and Results, under external validation and subgroups. These are often in a supplement.</source>
        <extracomment>quick</extracomment>
        <translation>Métodos y Resultados, en validación externa y subgrupos. A menudo están en un suplemento.</translation>
    </message>
    <message>
        <source>Please report performance at an independent site and in the main patient groups, or state clearly that these remain untested.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, informen del rendimiento en un centro independiente y en los principales grupos de pacientes, o indiquen con claridad que aún no se ha probado en ellos.</translation>
    </message>
    <message>
        <source>Not shown to work elsewhere or in key groups</source>
        <extracomment>quick</extracomment>
        <translation>No se demuestra que funcione en otro lugar o en grupos clave</translation>
    </message>
    <message>
        <source>Tested at another site and across patient groups</source>
        <extracomment>quick</extracomment>
        <translation>Probado en otro centro y en distintos grupos de pacientes</translation>
    </message>
    <message>
        <source>One hospital&apos;s old records cannot show that a model is ready for use. Nor does an important input make a treatment target. If the paper gives treatment advice on that basis, raise this flag to critical.</source>
        <extracomment>quick</extracomment>
        <translation>Los registros antiguos de un solo hospital no pueden demostrar que un modelo esté listo para usarse. Tampoco una variable es una diana terapéutica por ser importante. Si el artículo da consejos de tratamiento sobre esa base, suba esta alerta a crítica.</translation>
    </message>
    <message>
        <source>Pickering&apos;s six questions</source>
        <extracomment>pickering</extracomment>
        <translation>Las seis preguntas de Pickering</translation>
    </message>
    <message>
        <source>A cardiologist&apos;s guide to reading a machine-learning paper, based on Pickering 2023</source>
        <extracomment>pickering</extracomment>
        <translation>Guía del cardiólogo para leer un artículo de aprendizaje automático, basada en Pickering 2023</translation>
    </message>
    <message>
        <source>Use it to decide whether a diagnostic or risk model is worth a clinician&apos;s attention, alone or in a journal club.</source>
        <extracomment>pickering</extracomment>
        <translation>Úsela, a solas o en una sesión bibliográfica, para decidir si un modelo diagnóstico o de riesgo merece la atención de un clínico.</translation>
    </message>
    <message>
        <source>Based on the article&apos;s six questions, which are the sections here. The article has no form, answer scale or score: the points under each question, their wording, the guidance and the severities are ours. Its figures were not seen. We depart from it in three places: the F1 score does depend on prevalence; where a miss is costly, models should be compared by specificity at high sensitivity; and we ask that the test data play no part in choosing the model.</source>
        <extracomment>pickering</extracomment>
        <translation>Se basa en las seis preguntas del artículo, que aquí son las secciones. El artículo no tiene formulario, escala de respuestas ni puntuación: los puntos de cada pregunta, su redacción, las orientaciones y las gravedades son nuestros. No hemos visto sus figuras. Nos apartamos de él en tres aspectos: la métrica F1 sí depende de la prevalencia; cuando no detectar un caso tiene graves consecuencias, los modelos deberían compararse por su especificidad a una sensibilidad alta; y pedimos que los datos de prueba no intervengan en la elección del modelo.</translation>
    </message>
    <message>
        <source>Done in part, or with a weakness</source>
        <extracomment>pickering</extracomment>
        <translation>Hecho en parte, o con alguna debilidad</translation>
    </message>
    <message>
        <source>The question does not apply to this study</source>
        <extracomment>pickering</extracomment>
        <translation>La pregunta no se aplica a este estudio</translation>
    </message>
    <message>
        <source>What is the study for?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Para qué es el estudio?</translation>
    </message>
    <message>
        <source>Purpose</source>
        <extracomment>pickering</extracomment>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>Papers set out to find associations, to show off a technique or to change practice. Decide which this is, then hold it to that standard.</source>
        <extracomment>pickering</extracomment>
        <translation>Los artículos se proponen hallar asociaciones, exhibir una técnica o cambiar la práctica. Decida cuál es el caso y júzguelo con ese criterio.</translation>
    </message>
    <message>
        <source>A clear aim</source>
        <extracomment>pickering</extracomment>
        <translation>Un objetivo claro</translation>
    </message>
    <message>
        <source>Is it clear what the study sets out to do?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Está claro qué se propone el estudio?</translation>
    </message>
    <message>
        <source>Finding associations, demonstrating a technique and building a tool for the clinic need very different evidence. If the aim drifts between them, you cannot tell what the results are meant to prove.</source>
        <extracomment>pickering</extracomment>
        <translation>Hallar asociaciones, demostrar una técnica y crear una herramienta clínica requieren evidencias muy distintas. Si el objetivo oscila entre ellas, no se puede saber qué pretenden demostrar los resultados.</translation>
    </message>
    <message>
        <source>One stated aim, the same in the abstract and the discussion. For a clinical tool, it names the patients, the user and the moment of use.</source>
        <extracomment>pickering</extracomment>
        <translation>Un único objetivo declarado, el mismo en el resumen y en la discusión. Si es una herramienta clínica, indica los pacientes, el usuario y el momento de uso.</translation>
    </message>
    <message>
        <source>The last paragraph of the introduction and the first lines of the abstract.</source>
        <extracomment>pickering</extracomment>
        <translation>El último párrafo de la introducción y las primeras líneas del resumen.</translation>
    </message>
    <message>
        <source>Please state whether the aim is to explore associations, to demonstrate a method or to produce a tool for clinical use. If it is a tool, please say who would use it and when.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen si el objetivo es explorar asociaciones, demostrar un método o crear una herramienta de uso clínico. Si es una herramienta, indiquen quién la usaría y cuándo.</translation>
    </message>
    <message>
        <source>The purpose of the study is unclear</source>
        <extracomment>pickering</extracomment>
        <translation>El propósito del estudio no está claro</translation>
    </message>
    <message>
        <source>Prediction, not cause</source>
        <extracomment>pickering</extracomment>
        <translation>Predicción, no causa</translation>
    </message>
    <message>
        <source>Does the paper avoid treating predictors as causes?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Evita el artículo tratar los predictores como causas?</translation>
    </message>
    <message>
        <source>A model can predict well from things that cause nothing. Diuretic dose predicts death in heart failure because sicker patients need more, and cutting the dose would not save them.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo puede predecir bien a partir de cosas que no causan nada. La dosis de diurético predice la muerte en la insuficiencia cardíaca porque los pacientes más graves necesitan más, y reducirla no los salvaría.</translation>
    </message>
    <message>
        <source>Important inputs are described as markers of risk. No treatment advice is drawn from feature importance or SHAP plots. If such advice is the main claim, consider raising this flag to critical.</source>
        <extracomment>pickering</extracomment>
        <translation>Las entradas importantes se describen como marcadores de riesgo. No se extraen recomendaciones terapéuticas de la importancia de las variables ni de los gráficos SHAP. Si tales recomendaciones son la afirmación principal, considere elevar esta alerta a crítica.</translation>
    </message>
    <message>
        <source>The discussion, especially the paragraphs on which inputs mattered most.</source>
        <extracomment>pickering</extracomment>
        <translation>La discusión, sobre todo los párrafos sobre qué entradas pesaron más.</translation>
    </message>
    <message>
        <source>Please describe the leading predictors as associated with the outcome, and remove causal or treatment advice unless a separate causal analysis supports it.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, describan los principales predictores como asociados al desenlace y eliminen las afirmaciones causales o las recomendaciones terapéuticas, salvo que las respalde un análisis causal aparte.</translation>
    </message>
    <message>
        <source>Predictors are presented as causes or treatment targets</source>
        <extracomment>pickering</extracomment>
        <translation>Los predictores se presentan como causas u objetivos terapéuticos</translation>
    </message>
    <message>
        <source>Compared with current practice</source>
        <extracomment>pickering</extracomment>
        <translation>Comparación con la práctica actual</translation>
    </message>
    <message>
        <source>Is the model compared with current practice on the same patients?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se compara el modelo con la práctica actual en los mismos pacientes?</translation>
    </message>
    <message>
        <source>An AUC of 0.80 means little until you know what the usual score or the clinician achieves. A study without that comparison can still be sound, but the model is at an early stage.</source>
        <extracomment>pickering</extracomment>
        <translation>Un AUC de 0,80 dice poco mientras no se sepa qué logran la escala habitual o el clínico. Un estudio sin esa comparación puede ser sólido, pero el modelo está en una fase temprana.</translation>
    </message>
    <message>
        <source>The score, test or judgement now in use is applied to the same test patients. The difference is given with a confidence interval.</source>
        <extracomment>pickering</extracomment>
        <translation>La escala, la prueba o el juicio clínico que se usan hoy se aplican a los mismos pacientes de prueba. La diferencia se da con un intervalo de confianza.</translation>
    </message>
    <message>
        <source>The main results table and the ROC figure. A figure quoted from another study is not a comparison on the same patients.</source>
        <extracomment>pickering</extracomment>
        <translation>La tabla principal de resultados y la figura de la curva ROC. Una cifra tomada de otro estudio no es una comparación en los mismos pacientes.</translation>
    </message>
    <message>
        <source>Please apply the method now used in practice to the same test patients, and report the difference in performance with a confidence interval.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, apliquen el método usado hoy en la práctica a los mismos pacientes de prueba e informen de la diferencia de rendimiento con un intervalo de confianza.</translation>
    </message>
    <message>
        <source>No comparison with current practice on the same patients</source>
        <extracomment>pickering</extracomment>
        <translation>No hay comparación con la práctica actual en los mismos pacientes</translation>
    </message>
    <message>
        <source>Compared directly with current practice</source>
        <extracomment>pickering</extracomment>
        <translation>Se compara directamente con la práctica actual</translation>
    </message>
    <message>
        <source>Claims match the evidence</source>
        <extracomment>pickering</extracomment>
        <translation>Afirmaciones acordes con la evidencia</translation>
    </message>
    <message>
        <source>Do the conclusions stay within what the study has shown?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se ciñen las conclusiones a lo que el estudio ha demostrado?</translation>
    </message>
    <message>
        <source>Most readers remember only the conclusion. A model tested in one hospital&apos;s old records may be promising, but it has not been shown to work elsewhere or to help patients.</source>
        <extracomment>pickering</extracomment>
        <translation>La mayoría de los lectores solo recuerda la conclusión. Un modelo probado con los registros antiguos de un hospital puede ser prometedor, pero no se ha demostrado que funcione en otros lugares ni que ayude a los pacientes.</translation>
    </message>
    <message>
        <source>The wording fits the stage reached. Internal testing supports &quot;worth testing further&quot;. &quot;Ready for use&quot; needs testing elsewhere, good calibration and a gain over current care.</source>
        <extracomment>pickering</extracomment>
        <translation>La redacción se ajusta a la fase alcanzada. Una prueba interna permite decir «merece seguir probándose». «Listo para usarse» exige pruebas en otros lugares, una buena calibración y una mejora sobre la atención actual.</translation>
    </message>
    <message>
        <source>The last sentence of the abstract and the last paragraph of the discussion.</source>
        <extracomment>pickering</extracomment>
        <translation>La última frase del resumen y el último párrafo de la discusión.</translation>
    </message>
    <message>
        <source>Please limit the conclusions to the setting and type of testing in this study, and say what evidence is still needed before clinical use.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, limiten las conclusiones al entorno y al tipo de prueba de este estudio e indiquen qué evidencia falta antes del uso clínico.</translation>
    </message>
    <message>
        <source>The conclusions stay within the evidence</source>
        <extracomment>pickering</extracomment>
        <translation>Las conclusiones se ciñen a la evidencia</translation>
    </message>
    <message>
        <source>Who are the patients?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Quiénes son los pacientes?</translation>
    </message>
    <message>
        <source>Patients</source>
        <extracomment>pickering</extracomment>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>A model learns the patients it was shown. Ask whether those are the patients on whom it would be used.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo aprende de los pacientes que se le muestran. Pregúntese si son los pacientes en los que se usaría.</translation>
    </message>
    <message>
        <source>Origin of the data</source>
        <extracomment>pickering</extracomment>
        <translation>Origen de los datos</translation>
    </message>
    <message>
        <source>Is it clear where and when the data were collected?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Está claro dónde y cuándo se recogieron los datos?</translation>
    </message>
    <message>
        <source>You cannot judge whom a model applies to without knowing whom it came from. Some public datasets have no traceable origin, and some contain copied or artificial records.</source>
        <extracomment>pickering</extracomment>
        <translation>No se puede juzgar a quién se aplica un modelo sin saber de quién procede. Algunos conjuntos de datos públicos no tienen un origen rastreable, y algunos contienen registros copiados o artificiales.</translation>
    </message>
    <message>
        <source>The country, centres, care setting and dates are given for each dataset. A public dataset is traced to the study that collected it.</source>
        <extracomment>pickering</extracomment>
        <translation>Se indican el país, los centros, el ámbito asistencial y las fechas de cada conjunto de datos. Si es público, se identifica el estudio que lo recogió.</translation>
    </message>
    <message>
        <source>The start of the methods and the data availability statement.</source>
        <extracomment>pickering</extracomment>
        <translation>El comienzo de los métodos y la declaración de disponibilidad de los datos.</translation>
    </message>
    <message>
        <source>Please name the centres, setting and dates for each dataset. For a public dataset, please cite the original collection as well as the download site.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen los centros, el ámbito y las fechas de cada conjunto de datos. Si es público, citen la recogida original además del sitio de descarga.</translation>
    </message>
    <message>
        <source>The origin of the data is unclear</source>
        <extracomment>pickering</extracomment>
        <translation>El origen de los datos no está claro</translation>
    </message>
    <message>
        <source>The right spectrum of patients</source>
        <extracomment>pickering</extracomment>
        <translation>El espectro adecuado de pacientes</translation>
    </message>
    <message>
        <source>Do the patients resemble those on whom the model would be used?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se parecen los pacientes a aquellos en los que se usaría el modelo?</translation>
    </message>
    <message>
        <source>Telling severe aortic stenosis from healthy volunteers is easy. Finding it among breathless 80-year-olds is not. A study that leaves out the hard cases overstates performance; this is spectrum bias.</source>
        <extracomment>pickering</extracomment>
        <translation>Distinguir a pacientes con estenosis aórtica grave de voluntarios sanos es fácil. Detectarla entre personas de 80 años con disnea no lo es. Un estudio que excluye los casos difíciles sobrestima el rendimiento; es el sesgo de espectro.</translation>
    </message>
    <message>
        <source>Consecutive or randomly sampled patients from the intended setting. Mild, borderline and comorbid cases are kept, and the prevalence is close to what you would meet.</source>
        <extracomment>pickering</extracomment>
        <translation>Pacientes consecutivos o elegidos al azar en el entorno previsto. Se conservan los casos leves, los limítrofes y los que tienen comorbilidad, y la prevalencia se acerca a la que usted encontraría.</translation>
    </message>
    <message>
        <source>The eligibility criteria, the flow diagram and the baseline table.</source>
        <extracomment>pickering</extracomment>
        <translation>Los criterios de elegibilidad, el diagrama de flujo y la tabla de características basales.</translation>
    </message>
    <message>
        <source>Please compare the study patients with the intended population in severity, comorbidity and prevalence, and discuss how the exclusions may have affected performance.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, comparen a los pacientes del estudio con la población prevista en gravedad, comorbilidad y prevalencia, y comenten cómo pueden haber afectado las exclusiones al rendimiento.</translation>
    </message>
    <message>
        <source>The patients differ from those the model is meant for</source>
        <extracomment>pickering</extracomment>
        <translation>Los pacientes difieren de aquellos a los que se destina el modelo</translation>
    </message>
    <message>
        <source>The patients reflect the intended clinical population</source>
        <extracomment>pickering</extracomment>
        <translation>Los pacientes reflejan la población clínica prevista</translation>
    </message>
    <message>
        <source>Age, race and ethnicity</source>
        <extracomment>pickering</extracomment>
        <translation>Edad, raza y etnia</translation>
    </message>
    <message>
        <source>Does the paper explain how age, race and ethnicity were handled?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Explica el artículo cómo se trataron la edad, la raza y la etnia?</translation>
    </message>
    <message>
        <source>A model can turn unequal care in the past into unequal care in future. If it gives one ethnic group a lower risk for the same findings, that group may be offered less treatment.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo puede convertir la atención desigual del pasado en atención desigual en el futuro. Si asigna a un grupo étnico un riesgo menor con los mismos hallazgos, puede que a ese grupo se le ofrezca menos tratamiento.</translation>
    </message>
    <message>
        <source>The make-up of the cohort is given, with how ethnicity was recorded. Where race or ethnicity is an input, the authors justify it and say how it changes the prediction.</source>
        <extracomment>pickering</extracomment>
        <translation>Se indica la composición de la cohorte y cómo se registró la etnia. Si la raza o la etnia es una entrada, los autores lo justifican y explican cómo cambia la predicción.</translation>
    </message>
    <message>
        <source>The baseline table and the list of inputs.</source>
        <extracomment>pickering</extracomment>
        <translation>La tabla de características basales y la lista de entradas.</translation>
    </message>
    <message>
        <source>Please give the age and ethnic make-up of the cohort. If race or ethnicity is an input, please justify it and show its effect on predicted risk.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen la composición de la cohorte por edad y etnia. Si la raza o la etnia es una entrada, justifíquenlo y muestren su efecto sobre el riesgo predicho.</translation>
    </message>
    <message>
        <source>Handling of age, race and ethnicity is not explained</source>
        <extracomment>pickering</extracomment>
        <translation>No se explica cómo se trataron la edad, la raza y la etnia</translation>
    </message>
    <message>
        <source>What is being predicted?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Qué se predice?</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>pickering</extracomment>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Apply the &quot;so what?&quot; test. Even a perfect prediction is of no use if nobody would act on it.</source>
        <extracomment>pickering</extracomment>
        <translation>Aplique la prueba del «¿y qué?». Ni siquiera una predicción perfecta sirve si nadie va a actuar en consecuencia.</translation>
    </message>
    <message>
        <source>An outcome that matters</source>
        <extracomment>pickering</extracomment>
        <translation>Un desenlace que importa</translation>
    </message>
    <message>
        <source>Does the model predict something that matters to patients?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Predice el modelo algo que importa a los pacientes?</translation>
    </message>
    <message>
        <source>Models are often trained on whatever is easy to extract, such as a billing code. They then predict the code, which may differ a good deal from the disease.</source>
        <extracomment>pickering</extracomment>
        <translation>Los modelos se entrenan a menudo con lo que es fácil de extraer, como un código de facturación. Entonces predicen el código, que puede diferir bastante de la enfermedad.</translation>
    </message>
    <message>
        <source>A diagnosis or event that patients and clinicians care about. For prognosis there is a time horizon, such as death within one year.</source>
        <extracomment>pickering</extracomment>
        <translation>Un diagnóstico o evento que importa a pacientes y clínicos. Para el pronóstico hay un horizonte temporal, como la muerte en el plazo de un año.</translation>
    </message>
    <message>
        <source>The outcome paragraph of the methods.</source>
        <extracomment>pickering</extracomment>
        <translation>El párrafo de los métodos sobre el desenlace.</translation>
    </message>
    <message>
        <source>Please explain why this outcome matters to patients and over what period it is predicted. If it is a stand-in, please show how well it tracks the clinical event.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, expliquen por qué este desenlace importa a los pacientes y para qué período se predice. Si es un desenlace sustituto, muestren en qué medida refleja el evento clínico.</translation>
    </message>
    <message>
        <source>The outcome is of doubtful clinical importance</source>
        <extracomment>pickering</extracomment>
        <translation>El desenlace es de dudosa importancia clínica</translation>
    </message>
    <message>
        <source>The &quot;so what?&quot; test</source>
        <extracomment>pickering</extracomment>
        <translation>La prueba del «¿y qué?»</translation>
    </message>
    <message>
        <source>Could the prediction change a decision about tests or treatment?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Podría la predicción cambiar una decisión sobre pruebas o tratamiento?</translation>
    </message>
    <message>
        <source>A model earns its place by changing what someone does. Picking out high-risk patients helps only if there is something more to offer them.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo se gana su lugar cambiando lo que alguien hace. Identificar a los pacientes de alto riesgo solo ayuda si hay algo más que ofrecerles.</translation>
    </message>
    <message>
        <source>The paper names the decision and the action, such as discharge after one troponin result or referral for echocardiography.</source>
        <extracomment>pickering</extracomment>
        <translation>El artículo indica la decisión y la acción, como dar el alta tras una sola troponina o derivar para una ecocardiografía.</translation>
    </message>
    <message>
        <source>The end of the introduction and the clinical implications in the discussion.</source>
        <extracomment>pickering</extracomment>
        <translation>El final de la introducción y las implicaciones clínicas de la discusión.</translation>
    </message>
    <message>
        <source>Please name the clinical decision that the model would inform, and say what would be done differently after a high or a low result.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen qué decisión clínica orientaría el modelo y qué se haría de otro modo tras un resultado alto o bajo.</translation>
    </message>
    <message>
        <source>No clinical decision would follow from the prediction</source>
        <extracomment>pickering</extracomment>
        <translation>De la predicción no se seguiría ninguna decisión clínica</translation>
    </message>
    <message>
        <source>The prediction is tied to a real clinical decision</source>
        <extracomment>pickering</extracomment>
        <translation>La predicción está ligada a una decisión clínica real</translation>
    </message>
    <message>
        <source>New information in time</source>
        <extracomment>pickering</extracomment>
        <translation>Información nueva y a tiempo</translation>
    </message>
    <message>
        <source>Does the model tell you something that is hard to know at the time?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Dice el modelo algo que es difícil saber en ese momento?</translation>
    </message>
    <message>
        <source>A model that needs the discharge medication to diagnose heart failure arrives after the clinician has done the work. It will score well and add nothing.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo que necesita la medicación al alta para diagnosticar insuficiencia cardíaca llega cuando el clínico ya ha hecho el trabajo. Obtendrá buenas métricas y no aportará nada.</translation>
    </message>
    <message>
        <source>The moment of use is stated. The answer is still uncertain at that moment, and the model needs nothing recorded later.</source>
        <extracomment>pickering</extracomment>
        <translation>Se indica el momento de uso. En ese momento la respuesta aún es incierta, y el modelo no necesita nada que se registre después.</translation>
    </message>
    <message>
        <source>Set the list of inputs beside the point in the care pathway where the model would run.</source>
        <extracomment>pickering</extracomment>
        <translation>Coteje la lista de entradas con el punto del proceso asistencial en el que se usaría el modelo.</translation>
    </message>
    <message>
        <source>Please state when in the care pathway the model would run, what is already known by then, and whether every input would be available.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen en qué punto del proceso asistencial se usaría el modelo, qué se sabe ya entonces y si estarían disponibles todas las entradas.</translation>
    </message>
    <message>
        <source>The model adds little to what is already known</source>
        <extracomment>pickering</extracomment>
        <translation>El modelo añade poco a lo que ya se sabe</translation>
    </message>
    <message>
        <source>Probability or class</source>
        <extracomment>pickering</extracomment>
        <translation>Probabilidad o clase</translation>
    </message>
    <message>
        <source>Is it clear whether the model gives a probability or a yes/no answer?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Está claro si el modelo da una probabilidad o una respuesta de sí o no?</translation>
    </message>
    <message>
        <source>Risks of 2% and 45% call for different action, yet a classifier may label both &quot;negative&quot;. Papers often call a model a classifier when it really gives a probability that has been cut at 50%.</source>
        <extracomment>pickering</extracomment>
        <translation>Un riesgo del 2 % y otro del 45 % exigen actuaciones distintas, pero un clasificador puede etiquetar ambos como «negativo». Los artículos llaman a menudo clasificador a un modelo que en realidad da una probabilidad cortada en el 50 %.</translation>
    </message>
    <message>
        <source>The output is named. If a probability is turned into a class, the paper says so.</source>
        <extracomment>pickering</extracomment>
        <translation>Se indica cuál es la salida. Si una probabilidad se convierte en una clase, el artículo lo dice.</translation>
    </message>
    <message>
        <source>The description of the model, and the axes of the figures.</source>
        <extracomment>pickering</extracomment>
        <translation>La descripción del modelo y los ejes de las figuras.</translation>
    </message>
    <message>
        <source>Please state whether the model returns a probability, a score or a class, and how any class is derived from it.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen si el modelo devuelve una probabilidad, una puntuación o una clase y, en su caso, cómo se obtiene la clase.</translation>
    </message>
    <message>
        <source>The form of the model&apos;s output is unclear</source>
        <extracomment>pickering</extracomment>
        <translation>No está clara la forma de la salida del modelo</translation>
    </message>
    <message>
        <source>Which method, and why?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Qué método, y por qué?</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>pickering
----------
glossary</extracomment>
        <translation>Método</translation>
    </message>
    <message>
        <source>You need not follow the mathematics. You need to know how the winning model was picked, and whether it was then tested fairly.</source>
        <extracomment>pickering</extracomment>
        <translation>No hace falta seguir las matemáticas. Hay que saber cómo se eligió el modelo ganador y si después se sometió a una prueba justa.</translation>
    </message>
    <message>
        <source>A reason for the method</source>
        <extracomment>pickering</extracomment>
        <translation>Una razón para el método</translation>
    </message>
    <message>
        <source>Is there a reason for the choice of method?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Hay una razón para la elección del método?</translation>
    </message>
    <message>
        <source>Methods are often picked by habit or fashion. With a modest table of clinical variables, logistic regression often does as well as anything more complex and is easier to check.</source>
        <extracomment>pickering</extracomment>
        <translation>Los métodos se eligen a menudo por costumbre o por moda. Con una tabla modesta de variables clínicas, la regresión logística suele rendir tan bien como cualquier método más complejo y es más fácil de comprobar.</translation>
    </message>
    <message>
        <source>The choice is linked to the type and amount of data, or to success on a similar problem. A simple model is tried as a baseline.</source>
        <extracomment>pickering</extracomment>
        <translation>La elección se vincula al tipo y la cantidad de datos, o al éxito en un problema similar. Se prueba un modelo simple como referencia.</translation>
    </message>
    <message>
        <source>The modelling paragraphs of the methods.</source>
        <extracomment>pickering</extracomment>
        <translation>Los párrafos de los métodos sobre la modelización.</translation>
    </message>
    <message>
        <source>Please explain why this method suits these data, and include a simple regression model as a baseline.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, expliquen por qué este método es adecuado para estos datos e incluyan un modelo de regresión sencillo como referencia.</translation>
    </message>
    <message>
        <source>No reason is given for the choice of method</source>
        <extracomment>pickering</extracomment>
        <translation>No se da ninguna razón para la elección del método</translation>
    </message>
    <message>
        <source>How the winner was picked</source>
        <extracomment>pickering</extracomment>
        <translation>Cómo se eligió el ganador</translation>
    </message>
    <message>
        <source>Was the final model chosen without using the test data?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se eligió el modelo final sin usar los datos de prueba?</translation>
    </message>
    <message>
        <source>Try ten models on the same patients and one will come top partly by luck. If the test set picked the winner, its settings or its threshold, the test result is too good.</source>
        <extracomment>pickering</extracomment>
        <translation>Si se prueban diez modelos en los mismos pacientes, uno quedará primero en parte por suerte. Si el conjunto de prueba sirvió para elegir el ganador, su configuración o su umbral, el resultado de la prueba es demasiado bueno.</translation>
    </message>
    <message>
        <source>Models are compared on training or tuning data, by a rule set in advance. The winner is then fixed and tested once. Nested cross-validation does the same job in small datasets.</source>
        <extracomment>pickering</extracomment>
        <translation>Los modelos se comparan con datos de entrenamiento o de ajuste, según una regla establecida de antemano. Después, el ganador queda fijo y se prueba una sola vez. La validación cruzada anidada cumple la misma función en conjuntos de datos pequeños.</translation>
    </message>
    <message>
        <source>The methods and supplement, under tuning or model selection. Be wary if the best of many test results becomes the headline.</source>
        <extracomment>pickering</extracomment>
        <translation>Los métodos y el suplemento, en el ajuste de hiperparámetros o la selección del modelo. Tenga cautela si se presenta como principal el mejor de muchos resultados de prueba.</translation>
    </message>
    <message>
        <source>Please state which data and which rule were used to choose the model, its settings and its threshold. If the test data played a part, please add an estimate from untouched data or nested cross-validation.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen con qué datos y qué regla se eligieron el modelo, su configuración y su umbral. Si intervinieron los datos de prueba, añadan una estimación con datos no utilizados o con validación cruzada anidada.</translation>
    </message>
    <message>
        <source>The test data helped to choose the final model</source>
        <extracomment>pickering</extracomment>
        <translation>Los datos de prueba ayudaron a elegir el modelo final</translation>
    </message>
    <message>
        <source>The model was fixed before it was tested</source>
        <extracomment>pickering</extracomment>
        <translation>El modelo quedó fijo antes de probarlo</translation>
    </message>
    <message>
        <source>How well does it perform?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Qué rendimiento tiene?</translation>
    </message>
    <message>
        <source>Performance</source>
        <extracomment>pickering</extracomment>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Find the results for the final model in patients it had not seen. Then look past the AUC to thresholds, intervals and calibration.</source>
        <extracomment>pickering</extracomment>
        <translation>Busque los resultados del modelo final en pacientes que no había visto. Luego mire más allá del AUC: umbrales, intervalos y calibración.</translation>
    </message>
    <message>
        <source>Results from unseen patients</source>
        <extracomment>pickering</extracomment>
        <translation>Resultados en pacientes no vistos</translation>
    </message>
    <message>
        <source>Do the headline results come from patients the model had not seen?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Proceden los resultados principales de pacientes que el modelo no había visto?</translation>
    </message>
    <message>
        <source>A flexible model can memorise its training data and score almost perfectly on them. Only results from other patients say how it will do in yours.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo flexible puede memorizar sus datos de entrenamiento y rendir casi a la perfección con ellos. Solo los resultados en otros pacientes indican cómo funcionará en los que usted atiende.</translation>
    </message>
    <message>
        <source>The figure in the abstract can be traced to the final model in a test set. Bootstrapping or cross-validation of the whole process also serves. Note that &quot;validation set&quot; sometimes means tuning data.</source>
        <extracomment>pickering</extracomment>
        <translation>Puede comprobarse que la cifra del resumen corresponde al modelo final en un conjunto de prueba. También sirven el bootstrap o la validación cruzada de todo el proceso. Tenga en cuenta que «conjunto de validación» designa a veces los datos de ajuste.</translation>
    </message>
    <message>
        <source>Find the abstract&apos;s number in the results tables, then check which model and dataset that row describes.</source>
        <extracomment>pickering</extracomment>
        <translation>Busque la cifra del resumen en las tablas de resultados y compruebe qué modelo y qué conjunto de datos describe esa fila.</translation>
    </message>
    <message>
        <source>Please state which model and dataset produced each figure in the abstract, and lead with results from patients who played no part in training or tuning.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen de qué modelo y conjunto de datos procede cada cifra del resumen, y presenten primero los resultados de pacientes que no intervinieron en el entrenamiento ni en el ajuste de hiperparámetros.</translation>
    </message>
    <message>
        <source>The headline result is not from an independent test</source>
        <extracomment>pickering</extracomment>
        <translation>El resultado principal no procede de una prueba independiente</translation>
    </message>
    <message>
        <source>The headline result comes from unseen patients</source>
        <extracomment>pickering</extracomment>
        <translation>El resultado principal procede de pacientes no vistos</translation>
    </message>
    <message>
        <source>More than AUC or accuracy</source>
        <extracomment>pickering</extracomment>
        <translation>Más que el AUC o la exactitud</translation>
    </message>
    <message>
        <source>Is performance shown by measures that count misses and false alarms?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se muestra el rendimiento con medidas que cuentan los casos no detectados y las falsas alarmas?</translation>
    </message>
    <message>
        <source>Two models with the same AUC can behave quite differently where it matters. Accuracy misleads too: if 5% of patients have an infarct, sending everyone home is 95% accurate.</source>
        <extracomment>pickering</extracomment>
        <translation>Dos modelos con el mismo AUC pueden comportarse de forma muy distinta donde importa. La exactitud también engaña: si el 5 % de los pacientes tiene un infarto, enviar a todos a casa tiene una exactitud del 95 %.</translation>
    </message>
    <message>
        <source>Sensitivity, specificity and predictive values or likelihood ratios accompany the AUC. Where a miss is costly, models are compared by their specificity at high sensitivity.</source>
        <extracomment>pickering</extracomment>
        <translation>El AUC se acompaña de la sensibilidad, la especificidad y los valores predictivos o los cocientes de probabilidad. Cuando no detectar un caso tiene graves consecuencias, los modelos se comparan por su especificidad a una sensibilidad alta.</translation>
    </message>
    <message>
        <source>The main results table, the ROC curve and any confusion matrix.</source>
        <extracomment>pickering</extracomment>
        <translation>La tabla principal de resultados, la curva ROC y la matriz de confusión, si la hay.</translation>
    </message>
    <message>
        <source>Please add the numbers of true and false positives and negatives in the test data, with sensitivity, specificity and predictive values.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, añadan el número de verdaderos y falsos positivos y negativos en los datos de prueba, con la sensibilidad, la especificidad y los valores predictivos.</translation>
    </message>
    <message>
        <source>Performance rests on AUC or accuracy alone</source>
        <extracomment>pickering</extracomment>
        <translation>El rendimiento se apoya solo en el AUC o la exactitud</translation>
    </message>
    <message>
        <source>Misses and false alarms are both shown</source>
        <extracomment>pickering</extracomment>
        <translation>Se muestran tanto los casos no detectados como las falsas alarmas</translation>
    </message>
    <message>
        <source>A clinical threshold</source>
        <extracomment>pickering</extracomment>
        <translation>Un umbral clínico</translation>
    </message>
    <message>
        <source>Is the threshold stated and chosen on clinical grounds?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se indica el umbral y se eligió por motivos clínicos?</translation>
    </message>
    <message>
        <source>Sensitivity and specificity mean nothing without the cut-off behind them. Software defaults to 50%, which treats a miss and a false alarm as equally bad. No one would discharge a patient with a 49% risk of infarction.</source>
        <extracomment>pickering</extracomment>
        <translation>La sensibilidad y la especificidad no significan nada sin su punto de corte. Los programas usan por defecto el 50 %, que considera igual de malos un caso no detectado y una falsa alarma. Nadie daría el alta a un paciente con un riesgo de infarto del 49 %.</translation>
    </message>
    <message>
        <source>The threshold is given, was fixed before testing and reflects the harm of each error. Ideally clinicians agreed the target, such as 99% sensitivity for ruling out.</source>
        <extracomment>pickering</extracomment>
        <translation>El umbral se indica, se fijó antes de la prueba y refleja el daño de cada error. Lo ideal es que los clínicos hayan acordado la meta, como una sensibilidad del 99 % para descartar.</translation>
    </message>
    <message>
        <source>The statistical methods and the footnotes of results tables.</source>
        <extracomment>pickering</extracomment>
        <translation>Los métodos estadísticos y las notas al pie de las tablas de resultados.</translation>
    </message>
    <message>
        <source>Please state the threshold behind each sensitivity and specificity, when it was fixed, and the clinical reasoning for it.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen el umbral al que corresponde cada sensibilidad y especificidad, cuándo se fijó y su justificación clínica.</translation>
    </message>
    <message>
        <source>The threshold is unstated or has no clinical basis</source>
        <extracomment>pickering</extracomment>
        <translation>El umbral no se indica o carece de base clínica</translation>
    </message>
    <message>
        <source>The threshold was chosen on clinical grounds</source>
        <extracomment>pickering</extracomment>
        <translation>El umbral se eligió por motivos clínicos</translation>
    </message>
    <message>
        <source>Prevalence kept in view</source>
        <extracomment>pickering</extracomment>
        <translation>La prevalencia, siempre presente</translation>
    </message>
    <message>
        <source>Are predictive values interpreted in the light of prevalence?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se interpretan los valores predictivos a la luz de la prevalencia?</translation>
    </message>
    <message>
        <source>Predictive values, accuracy and the F1 score all move with prevalence. With sensitivity and specificity of 90%, PPV is 90% when half the patients have the disease and 8% when one in a hundred does.</source>
        <extracomment>pickering</extracomment>
        <translation>Los valores predictivos, la exactitud y la métrica F1 varían con la prevalencia. Con una sensibilidad y una especificidad del 90 %, el VPP es del 90 % cuando la mitad de los pacientes tiene la enfermedad, y del 8 % cuando la tiene uno de cada cien.</translation>
    </message>
    <message>
        <source>The prevalence of each dataset is given, and the test data keep their natural prevalence. Datasets that differ in prevalence are compared by sensitivity, specificity or likelihood ratios.</source>
        <extracomment>pickering</extracomment>
        <translation>Se indica la prevalencia de cada conjunto de datos, y los datos de prueba conservan su prevalencia natural. Los conjuntos con distinta prevalencia se comparan por sensibilidad, especificidad o cocientes de probabilidad.</translation>
    </message>
    <message>
        <source>The event counts for each dataset, and any mention of balancing or matched controls.</source>
        <extracomment>pickering</extracomment>
        <translation>El número de eventos de cada conjunto de datos y cualquier mención de equilibrado de clases o de controles emparejados.</translation>
    </message>
    <message>
        <source>Please give the prevalence in each dataset, and report predictive values at the prevalence expected in practice.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen la prevalencia en cada conjunto de datos e informen de los valores predictivos con la prevalencia esperada en la práctica.</translation>
    </message>
    <message>
        <source>Predictive values are read without regard to prevalence</source>
        <extracomment>pickering</extracomment>
        <translation>Los valores predictivos se interpretan sin tener en cuenta la prevalencia</translation>
    </message>
    <message>
        <source>Finding 19 of 20 cases is a sensitivity of 95%, but the interval runs from about 75% to nearly 100%. For ruling out disease, it is the lower limit that tells you about safety.</source>
        <extracomment>pickering</extracomment>
        <translation>Detectar 19 de 20 casos es una sensibilidad del 95 %, pero el intervalo va de alrededor del 75 % a casi el 100 %. Para descartar una enfermedad, es el límite inferior el que informa sobre la seguridad.</translation>
    </message>
    <message>
        <source>Each main measure has a 95% interval, in the abstract too. The authors weigh both limits, and do not merely ask whether the interval crosses the value for no effect.</source>
        <extracomment>pickering</extracomment>
        <translation>Cada medida principal tiene un intervalo del 95 %, también en el resumen. Los autores valoran ambos límites y no se limitan a mirar si el intervalo cruza el valor de efecto nulo.</translation>
    </message>
    <message>
        <source>The abstract and the results tables. A standard deviation across folds is not a confidence interval.</source>
        <extracomment>pickering</extracomment>
        <translation>El resumen y las tablas de resultados. Una desviación estándar entre pliegues no es un intervalo de confianza.</translation>
    </message>
    <message>
        <source>Please give 95% confidence intervals for all main measures, say how they were calculated, and discuss whether the less favourable limit is clinically acceptable.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, indiquen intervalos de confianza del 95 % para todas las medidas principales, indiquen cómo se calcularon y comenten si el límite menos favorable es clínicamente aceptable.</translation>
    </message>
    <message>
        <source>The main results have no confidence intervals</source>
        <extracomment>pickering</extracomment>
        <translation>Los resultados principales no tienen intervalos de confianza</translation>
    </message>
    <message>
        <source>The main results come with confidence intervals</source>
        <extracomment>pickering</extracomment>
        <translation>Los resultados principales incluyen intervalos de confianza</translation>
    </message>
    <message>
        <source>Are the predictions shown to match what really happened?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se muestra que las predicciones coinciden con lo que realmente ocurrió?</translation>
    </message>
    <message>
        <source>A model can rank patients well and still get their risks wrong. If those told 3% really have a risk of 6%, many may be wrongly reassured, and the AUC will not show it.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo puede ordenar bien a los pacientes y, aun así, errar en sus riesgos. Si aquellos a quienes se les dice un 3 % tienen en realidad un riesgo del 6 %, muchos pueden quedar falsamente tranquilizados, y el AUC no lo mostrará.</translation>
    </message>
    <message>
        <source>A calibration plot from the test data, with slope and intercept, that is close to the diagonal at the risks where decisions are made. A Hosmer-Lemeshow test or a Brier score alone is not enough.</source>
        <extracomment>pickering</extracomment>
        <translation>Un gráfico de calibración de los datos de prueba, con pendiente e intercepto, cercano a la diagonal en los riesgos en los que se toman decisiones. Una prueba de Hosmer-Lemeshow o una puntuación de Brier no bastan por sí solas.</translation>
    </message>
    <message>
        <source>The figures and the supplement, under calibration or reliability.</source>
        <extracomment>pickering</extracomment>
        <translation>Las figuras y el suplemento, en calibración o fiabilidad.</translation>
    </message>
    <message>
        <source>Please add a calibration plot for the test data, with slope and intercept, and comment on agreement near the decision threshold.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, añadan un gráfico de calibración de los datos de prueba, con pendiente e intercepto, y comenten la concordancia cerca del umbral de decisión.</translation>
    </message>
    <message>
        <source>Predicted risks are not shown to match observed risks</source>
        <extracomment>pickering</extracomment>
        <translation>No se muestra que los riesgos predichos coincidan con los observados</translation>
    </message>
    <message>
        <source>Predicted risks match observed risks</source>
        <extracomment>pickering</extracomment>
        <translation>Los riesgos predichos coinciden con los observados</translation>
    </message>
    <message>
        <source>A believable result</source>
        <extracomment>pickering</extracomment>
        <translation>Un resultado verosímil</translation>
    </message>
    <message>
        <source>Is the reported performance clinically believable?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Es clínicamente verosímil el rendimiento descrito?</translation>
    </message>
    <message>
        <source>Ask whether an expert with the same data and unlimited time could come close. Models do sometimes beat experts, but near-perfect prediction of an uncertain event more often points to data leakage.</source>
        <extracomment>pickering</extracomment>
        <translation>Pregúntese si un experto con los mismos datos y tiempo ilimitado podría acercarse. A veces los modelos sí superan a los expertos, pero una predicción casi perfecta de un evento incierto apunta más a menudo a una fuga de datos.</translation>
    </message>
    <message>
        <source>Performance is in line with earlier work. A surprising result is backed by a search for leakage and by testing in independent data.</source>
        <extracomment>pickering</extracomment>
        <translation>El rendimiento concuerda con trabajos anteriores. Un resultado sorprendente se respalda con una búsqueda de fugas de datos y con una prueba en datos independientes.</translation>
    </message>
    <message>
        <source>Compare the headline result with the established scores cited in the introduction.</source>
        <extracomment>pickering</extracomment>
        <translation>Compare el resultado principal con las escalas establecidas que se citan en la introducción.</translation>
    </message>
    <message>
        <source>The performance is higher than we would expect for this problem. Please describe the checks made for leakage and, if possible, confirm the result in independent data.</source>
        <extracomment>pickering</extracomment>
        <translation>El rendimiento es mayor del que esperaríamos para este problema. Por favor, describan las comprobaciones realizadas para detectar fugas de datos y, si es posible, confirmen el resultado en datos independientes.</translation>
    </message>
    <message>
        <source>Performance is surprisingly high and is not explained</source>
        <extracomment>pickering</extracomment>
        <translation>El rendimiento es sorprendentemente alto y no se explica por qué</translation>
    </message>
    <message>
        <source>Are bias and equity addressed?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se abordan el sesgo y la equidad?</translation>
    </message>
    <message>
        <source>Equity</source>
        <extracomment>pickering</extracomment>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>A good average can hide poor results in the people who already get the worst care.</source>
        <extracomment>pickering</extracomment>
        <translation>Un buen promedio puede ocultar malos resultados en las personas que ya reciben la peor atención.</translation>
    </message>
    <message>
        <source>Results by subgroup</source>
        <extracomment>pickering</extracomment>
        <translation>Resultados por subgrupos</translation>
    </message>
    <message>
        <source>Is performance shown for the groups most at risk of unequal care?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se muestra el rendimiento en los grupos con más riesgo de recibir una atención desigual?</translation>
    </message>
    <message>
        <source>A model trained mostly on white men may underestimate risk in women or in an indigenous population. The overall figure will hide this, because the majority dominates it.</source>
        <extracomment>pickering</extracomment>
        <translation>Un modelo entrenado sobre todo con hombres blancos puede subestimar el riesgo en las mujeres o en una población indígena. La cifra global lo ocultará, porque en ella domina la mayoría.</translation>
    </message>
    <message>
        <source>Discrimination and calibration are given by sex, age, ethnicity and any other group that matters locally, with the number of patients and events in each.</source>
        <extracomment>pickering</extracomment>
        <translation>La discriminación y la calibración se dan por sexo, edad, etnia y cualquier otro grupo de importancia local, con el número de pacientes y eventos de cada uno.</translation>
    </message>
    <message>
        <source>Subgroup tables and forest plots, often in the supplement.</source>
        <extracomment>pickering</extracomment>
        <translation>Las tablas de subgrupos y los diagramas de bosque, a menudo en el suplemento.</translation>
    </message>
    <message>
        <source>Please report discrimination and calibration by sex, age and ethnicity, with the number of patients and events in each group.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, informen de la discriminación y la calibración por sexo, edad y etnia, con el número de pacientes y eventos de cada grupo.</translation>
    </message>
    <message>
        <source>Performance in disadvantaged groups is not shown</source>
        <extracomment>pickering</extracomment>
        <translation>No se muestra el rendimiento en los grupos desfavorecidos</translation>
    </message>
    <message>
        <source>Performance is shown across key patient groups</source>
        <extracomment>pickering</extracomment>
        <translation>Se muestra el rendimiento en los grupos clave de pacientes</translation>
    </message>
    <message>
        <source>Subgroups read fairly</source>
        <extracomment>pickering</extracomment>
        <translation>Lectura prudente de los subgrupos</translation>
    </message>
    <message>
        <source>Are differences between subgroups interpreted with care?</source>
        <extracomment>pickering</extracomment>
        <translation>¿Se interpretan con cautela las diferencias entre subgrupos?</translation>
    </message>
    <message>
        <source>Small groups give wide intervals, which show neither failure nor success. Predictive values also differ between groups whenever prevalence does, even if the model works equally well in both.</source>
        <extracomment>pickering</extracomment>
        <translation>Los grupos pequeños dan intervalos amplios, que no demuestran ni fracaso ni éxito. Además, los valores predictivos difieren entre grupos siempre que difiere la prevalencia, aunque el modelo funcione igual de bien en ambos.</translation>
    </message>
    <message>
        <source>Groups are compared by sensitivity, specificity and calibration, with intervals. An imprecise result is called uncertain. Choose Not applicable if there are no subgroup results.</source>
        <extracomment>pickering</extracomment>
        <translation>Los grupos se comparan por sensibilidad, especificidad y calibración, con intervalos. Un resultado impreciso se califica de incierto. Elija «No procede» si no hay resultados por subgrupos.</translation>
    </message>
    <message>
        <source>The subgroup results and what the discussion makes of them.</source>
        <extracomment>pickering</extracomment>
        <translation>Los resultados por subgrupos y cómo los interpreta la discusión.</translation>
    </message>
    <message>
        <source>Please compare subgroups by sensitivity and specificity with confidence intervals, and say where numbers are too small to support a conclusion.</source>
        <extracomment>pickering</extracomment>
        <translation>Por favor, comparen los subgrupos por sensibilidad y especificidad, con intervalos de confianza, e indiquen dónde hay demasiado pocos casos para sostener una conclusión.</translation>
    </message>
    <message>
        <source>Subgroup results are over-interpreted</source>
        <extracomment>pickering</extracomment>
        <translation>Los resultados por subgrupos se sobreinterpretan</translation>
    </message>
    <message>
        <source>Full appraisal</source>
        <extracomment>catalogue</extracomment>
        <translation>Evaluación completa</translation>
    </message>
    <message>
        <source>Was the study done well, and is it fully reported? The four ROBUST-ML building blocks, then the seven PRIME sections.</source>
        <extracomment>catalogue</extracomment>
        <translation>¿Se hizo bien el estudio y se describe por completo? Los cuatro bloques de ROBUST-ML y, después, las siete secciones de PRIME.</translation>
    </message>
    <message>
        <source>Can I trust this paper? Twelve questions for when you have 20 minutes. No training in machine learning is needed.</source>
        <extracomment>catalogue</extracomment>
        <translation>¿Puedo confiar en este artículo? Doce preguntas para cuando tenga 20 minutos. No hace falta formación en aprendizaje automático.</translation>
    </message>
    <message>
        <source>Basic ideas</source>
        <extracomment>glossary</extracomment>
        <translation>Ideas básicas</translation>
    </message>
    <message>
        <source>Kinds of learning</source>
        <extracomment>glossary</extracomment>
        <translation>Tipos de aprendizaje</translation>
    </message>
    <message>
        <source>Common algorithms</source>
        <extracomment>glossary</extracomment>
        <translation>Algoritmos habituales</translation>
    </message>
    <message>
        <source>Preparing data</source>
        <extracomment>glossary</extracomment>
        <translation>Preparación de los datos</translation>
    </message>
    <message>
        <source>Imaging and radiomics</source>
        <extracomment>glossary</extracomment>
        <translation>Imagen y radiómica</translation>
    </message>
    <message>
        <source>Fitting a model</source>
        <extracomment>glossary</extracomment>
        <translation>Ajuste de un modelo</translation>
    </message>
    <message>
        <source>Testing and validation</source>
        <extracomment>glossary</extracomment>
        <translation>Prueba y validación</translation>
    </message>
    <message>
        <source>Bias and other pitfalls</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgos y otros escollos</translation>
    </message>
    <message>
        <source>Explanation and use</source>
        <extracomment>glossary</extracomment>
        <translation>Explicación y uso</translation>
    </message>
    <message>
        <source>Artificial intelligence</source>
        <extracomment>glossary</extracomment>
        <translation>Inteligencia artificial</translation>
    </message>
    <message>
        <source>The broad field of making computers do tasks that seem to need intelligence. In clinical papers it nearly always means a machine learning model that was trained once and then fixed. It does not go on learning from your patients.</source>
        <extracomment>glossary</extracomment>
        <translation>El amplio campo dedicado a que las computadoras hagan tareas que parecen requerir inteligencia. En los artículos clínicos casi siempre designa un modelo de aprendizaje automático que se entrenó una vez y quedó fijo. No sigue aprendiendo de los pacientes que usted atiende.</translation>
    </message>
    <message>
        <source>Artificial intelligence; AI;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Inteligencia artificial; IA</translation>
    </message>
    <message>
        <source>Machine learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje automático</translation>
    </message>
    <message>
        <source>Methods that work out their own rules from examples instead of being given them. They overlap widely with statistics, but aim to predict well more than to explain.</source>
        <extracomment>glossary</extracomment>
        <translation>Métodos que deducen sus propias reglas a partir de ejemplos, en lugar de recibirlas. Tienen mucho en común con la estadística, pero buscan predecir bien más que explicar.</translation>
    </message>
    <message>
        <source>Machine learning; ML; machine-learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje automático; aprendizaje de máquina; aprendizaje de máquinas</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <extracomment>glossary</extracomment>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Learner or inducer</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendiz o inductor</translation>
    </message>
    <message>
        <source>The procedure that learns from data, such as logistic regression or a random forest. Running it on a dataset produces a model. Papers often use the word for the model too.</source>
        <extracomment>glossary</extracomment>
        <translation>El procedimiento que aprende de los datos, como la regresión logística o un bosque aleatorio. Al aplicarlo a un conjunto de datos se obtiene un modelo. Los artículos suelen usar la palabra también para el modelo.</translation>
    </message>
    <message>
        <source>Algorithm; algorithms; learner; inducer;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Algoritmo; algoritmos; algoritmo de aprendizaje</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>glossary</extracomment>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model or network</source>
        <extracomment>glossary</extracomment>
        <translation>Modelo o red</translation>
    </message>
    <message>
        <source>The finished product of training: a fixed rule that turns a patient&apos;s inputs into a prediction. It may be a short equation or a network with millions of weights.</source>
        <extracomment>glossary</extracomment>
        <translation>El producto final del entrenamiento: una regla fija que convierte las entradas de un paciente en una predicción. Puede ser una ecuación breve o una red con millones de pesos.</translation>
    </message>
    <message>
        <source>Model; models;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Modelo; modelos</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>glossary</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Predictor data</source>
        <extracomment>glossary</extracomment>
        <translation>Datos de los predictores</translation>
    </message>
    <message>
        <source>The data handed to a model for one case, such as a set of blood results, an ECG or a scan.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos que recibe un modelo para un caso, como unos análisis de sangre, un ECG o una prueba de imagen.</translation>
    </message>
    <message>
        <source>Input; inputs;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Entrada; entradas; dato de entrada; datos de entrada</translation>
    </message>
    <message>
        <source>Feature</source>
        <extracomment>glossary</extracomment>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Predictor, covariate or independent variable</source>
        <extracomment>glossary</extracomment>
        <translation>Predictor, covariable o variable independiente</translation>
    </message>
    <message>
        <source>One piece of information that a model uses, such as age, troponin or a measure of image texture. A feature can predict an outcome without causing it.</source>
        <extracomment>glossary</extracomment>
        <translation>Cada dato que usa un modelo, como la edad, la troponina o una medida de textura de la imagen. Una variable puede predecir un desenlace sin causarlo.</translation>
    </message>
    <message>
        <source>Feature; features; predictor; predictors; covariate; independent variable; explanatory variable;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Variable; variables; predictor; predictores; covariable; covariables; variable independiente; variables independientes; variable explicativa; variables explicativas</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>glossary</extracomment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Outcome, event or dependent variable</source>
        <extracomment>glossary</extracomment>
        <translation>Desenlace, evento o variable dependiente</translation>
    </message>
    <message>
        <source>Label, target, response or class</source>
        <extracomment>glossary</extracomment>
        <translation>Etiqueta, objetivo, respuesta o clase</translation>
    </message>
    <message>
        <source>The answer recorded for each case, which the model learns to predict. A model trained on wrong labels learns their mistakes.</source>
        <extracomment>glossary</extracomment>
        <translation>La respuesta registrada para cada caso, que el modelo aprende a predecir. Un modelo entrenado con etiquetas erróneas aprende sus errores.</translation>
    </message>
    <message>
        <source>Label; labels; outcome; target; response; dependent variable;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Etiqueta; etiquetas; desenlace; desenlaces; variable objetivo; variable de respuesta; variable dependiente</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>glossary</extracomment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Outcome category</source>
        <extracomment>glossary</extracomment>
        <translation>Categoría del desenlace</translation>
    </message>
    <message>
        <source>One of the possible answers when the outcome is a category, such as heart failure or no heart failure. The &quot;positive&quot; class is usually the one with the disease.</source>
        <extracomment>glossary</extracomment>
        <translation>Una de las respuestas posibles cuando el desenlace es una categoría, como tener o no insuficiencia cardíaca. La clase «positiva» suele ser la que tiene la enfermedad.</translation>
    </message>
    <message>
        <source>Class; classes;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Clase; clases</translation>
    </message>
    <message>
        <source>Weights</source>
        <extracomment>glossary</extracomment>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Parameters or coefficients</source>
        <extracomment>glossary</extracomment>
        <translation>Parámetros o coeficientes</translation>
    </message>
    <message>
        <source>The numbers inside a model that are learnt from the data. In regression they are often shown as odds ratios or hazard ratios. In a neural network, a single weight has no clinical meaning.</source>
        <extracomment>glossary</extracomment>
        <translation>Los números internos de un modelo que se aprenden de los datos. En la regresión suelen presentarse como odds ratios o hazard ratios. En una red neuronal, un peso aislado no tiene significado clínico.</translation>
    </message>
    <message>
        <source>Weights; parameter; parameters; coefficient; coefficients;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Pesos; parámetro; parámetros; coeficiente; coeficientes</translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>glossary</extracomment>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Model fitting</source>
        <extracomment>glossary</extracomment>
        <translation>Ajuste del modelo</translation>
    </message>
    <message>
        <source>Training or optimisation</source>
        <extracomment>glossary</extracomment>
        <translation>Entrenamiento u optimización</translation>
    </message>
    <message>
        <source>Adjusting a model&apos;s weights until its predictions match the known outcomes as closely as possible.</source>
        <extracomment>glossary</extracomment>
        <translation>Ajustar los pesos de un modelo hasta que sus predicciones se acerquen lo más posible a los desenlaces conocidos.</translation>
    </message>
    <message>
        <source>Training; optimisation; optimization; model fitting;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Entrenamiento; optimización; ajuste del modelo</translation>
    </message>
    <message>
        <source>Classification</source>
        <extracomment>glossary</extracomment>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Assigning each case to a category, such as infarct or no infarct. Many so-called classifiers really give a probability, which is then cut at a threshold. The probability usually tells you more.</source>
        <extracomment>glossary</extracomment>
        <translation>Asignar cada caso a una categoría, como infarto o no infarto. Muchos de los llamados clasificadores dan en realidad una probabilidad, que luego se corta en un umbral. La probabilidad suele ser más informativa.</translation>
    </message>
    <message>
        <source>Classification; classifier; classifiers;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Clasificación; clasificador; clasificadores</translation>
    </message>
    <message>
        <source>Regression</source>
        <extracomment>glossary</extracomment>
        <translation>Regresión</translation>
    </message>
    <message>
        <source>In machine learning, any task of predicting a number, such as ejection fraction. In clinical statistics, a family of methods that includes logistic and Cox regression, whatever the type of outcome.</source>
        <extracomment>glossary</extracomment>
        <translation>En aprendizaje automático, toda tarea de predecir un número, como la fracción de eyección. En estadística clínica, una familia de métodos que incluye la regresión logística y la de Cox, sea cual sea el tipo de desenlace.</translation>
    </message>
    <message>
        <source>Regression;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Regresión; regresiones</translation>
    </message>
    <message>
        <source>Survival analysis</source>
        <extracomment>glossary</extracomment>
        <translation>Análisis de supervivencia</translation>
    </message>
    <message>
        <source>Time-to-event prediction</source>
        <extracomment>glossary</extracomment>
        <translation>Predicción del tiempo hasta el evento</translation>
    </message>
    <message>
        <source>Methods for predicting when an event will happen, which allow for patients being followed for different lengths of time.</source>
        <extracomment>glossary</extracomment>
        <translation>Métodos para predecir cuándo ocurrirá un evento, que tienen en cuenta que el seguimiento no dura lo mismo en todos los pacientes.</translation>
    </message>
    <message>
        <source>Survival analysis; time-to-event; time to event; survival model; survival models;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Análisis de supervivencia; análisis de sobrevida; tiempo hasta el evento; tiempo hasta un evento; modelo de supervivencia; modelos de supervivencia</translation>
    </message>
    <message>
        <source>Time horizon</source>
        <extracomment>glossary</extracomment>
        <translation>Horizonte temporal</translation>
    </message>
    <message>
        <source>The period that a predicted risk refers to, such as 30 days or ten years. A prognostic risk has no meaning without it.</source>
        <extracomment>glossary</extracomment>
        <translation>El período al que se refiere un riesgo predicho, como 30 días o diez años. Sin él, un riesgo pronóstico carece de significado.</translation>
    </message>
    <message>
        <source>Time horizon; prediction horizon; time horizons;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Horizonte temporal; horizontes temporales; horizonte de predicción; horizontes de predicción</translation>
    </message>
    <message>
        <source>Structured data</source>
        <extracomment>glossary</extracomment>
        <translation>Datos estructurados</translation>
    </message>
    <message>
        <source>Structured data fit in a table, with a row for each case and a column for each variable. Images, waveforms and free text are unstructured, and features must be extracted or learnt from them.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos estructurados caben en una tabla, con una fila por caso y una columna por variable. Las imágenes, las señales y el texto libre son datos no estructurados, y hay que extraer o aprender variables a partir de ellos.</translation>
    </message>
    <message>
        <source>Structured data; tabular data; unstructured data;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Datos estructurados; datos tabulares; datos no estructurados</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <extracomment>glossary</extracomment>
        <translation>Cadena de procesamiento</translation>
    </message>
    <message>
        <source>The whole chain of steps from raw data to prediction, including cleaning, selection and the model itself. A fair test covers the whole chain.</source>
        <extracomment>glossary</extracomment>
        <translation>Toda la serie de pasos que va de los datos brutos a la predicción, incluidos la limpieza, la selección y el propio modelo. Una prueba justa abarca la cadena entera.</translation>
    </message>
    <message>
        <source>Pipeline; pipelines;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Cadena de procesamiento; cadenas de procesamiento; flujo de procesamiento; flujos de procesamiento</translation>
    </message>
    <message>
        <source>Supervised learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje supervisado</translation>
    </message>
    <message>
        <source>Prediction modelling or regression</source>
        <extracomment>glossary</extracomment>
        <translation>Modelización predictiva o regresión</translation>
    </message>
    <message>
        <source>Learning from cases whose answers are known, such as ECGs paired with angiography results. Most clinical prediction models are made this way.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprender de casos cuya respuesta se conoce, como ECG emparejados con el resultado de la angiografía. Así se crea la mayoría de los modelos de predicción clínica.</translation>
    </message>
    <message>
        <source>Supervised learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje supervisado</translation>
    </message>
    <message>
        <source>Unsupervised learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje no supervisado</translation>
    </message>
    <message>
        <source>Looking for structure in data that have no labels. There is no right answer to check against, so the patterns need confirming in other patients.</source>
        <extracomment>glossary</extracomment>
        <translation>Buscar estructura en datos sin etiquetas. No hay una respuesta correcta con la que comparar, por lo que los patrones deben confirmarse en otros pacientes.</translation>
    </message>
    <message>
        <source>Unsupervised learning; unsupervised;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje no supervisado; no supervisado; no supervisada; no supervisados; no supervisadas</translation>
    </message>
    <message>
        <source>Semi-supervised learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje semisupervisado</translation>
    </message>
    <message>
        <source>Learning from a few labelled cases and many unlabelled ones. Typically one model, or several in agreement, labels the cases it is surest of and is then retrained. Early mistakes can reinforce themselves.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprender de unos pocos casos etiquetados y muchos sin etiquetar. Por lo general, un modelo, o varios que coinciden, etiqueta los casos de los que está más seguro y luego se vuelve a entrenar. Los errores iniciales pueden reforzarse a sí mismos.</translation>
    </message>
    <message>
        <source>Semi-supervised learning; semi-supervised; self-learning; co-learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje semisupervisado; semisupervisado; semisupervisada; semisupervisados; autoentrenamiento; coentrenamiento</translation>
    </message>
    <message>
        <source>Self-supervised learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje autosupervisado</translation>
    </message>
    <message>
        <source>Learning from puzzles made out of the data, such as filling in a hidden part of an ECG. It needs no expert labels, and gives a starting point for later training on a clinical task.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprender de ejercicios creados con los propios datos, como completar una parte oculta de un ECG. No necesita etiquetas de expertos y da un punto de partida para entrenar después en una tarea clínica.</translation>
    </message>
    <message>
        <source>Self-supervised learning; self-supervised;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje autosupervisado; autosupervisado; autosupervisada; autosupervisados</translation>
    </message>
    <message>
        <source>Active learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje activo</translation>
    </message>
    <message>
        <source>The model picks the cases that it is least sure about and a person labels them. This saves expert time, but the chosen cases are not a fair sample for testing.</source>
        <extracomment>glossary</extracomment>
        <translation>El modelo elige los casos de los que está menos seguro y una persona los etiqueta. Esto ahorra tiempo a los expertos, pero los casos elegidos no son una muestra representativa para la prueba.</translation>
    </message>
    <message>
        <source>Active learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje activo</translation>
    </message>
    <message>
        <source>Reinforcement learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje por refuerzo</translation>
    </message>
    <message>
        <source>Learning a sequence of actions, such as dose changes, from the rewards that follow them. In medicine it usually learns from old records, where the result of an action not taken is unknown.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprender una secuencia de acciones, como cambios de dosis, a partir de las recompensas que las siguen. En medicina suele aprender de registros antiguos, en los que se desconoce el resultado de las acciones que no se realizaron.</translation>
    </message>
    <message>
        <source>Reinforcement learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje por refuerzo; aprendizaje reforzado</translation>
    </message>
    <message>
        <source>Deep learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje profundo</translation>
    </message>
    <message>
        <source>Machine learning with neural networks of many layers, which find their own features in images, signals or text. It needs many examples and is hard to inspect.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje automático con redes neuronales de muchas capas, que encuentran sus propias variables en imágenes, señales o texto. Necesita muchos ejemplos y es difícil de inspeccionar.</translation>
    </message>
    <message>
        <source>Deep learning; deep-learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje profundo</translation>
    </message>
    <message>
        <source>Transfer learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje por transferencia</translation>
    </message>
    <message>
        <source>Starting from a network already trained on another task, then training it further on your own. It helps when data are scarce. The test cases must not have been in the earlier training data.</source>
        <extracomment>glossary</extracomment>
        <translation>Partir de una red ya entrenada en otra tarea y seguir entrenándola en la propia. Ayuda cuando hay pocos datos. Los casos de prueba no deben haber estado en los datos del entrenamiento anterior.</translation>
    </message>
    <message>
        <source>Transfer learning; pretraining; pre-training; pretrained; pre-trained; fine-tuning; fine-tuned;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje por transferencia; transferencia de aprendizaje; preentrenamiento; preentrenado; preentrenada; preentrenados; preentrenadas; ajuste fino</translation>
    </message>
    <message>
        <source>Clustering</source>
        <extracomment>glossary</extracomment>
        <translation>Agrupamiento</translation>
    </message>
    <message>
        <source>Cluster analysis</source>
        <extracomment>glossary</extracomment>
        <translation>Análisis de conglomerados</translation>
    </message>
    <message>
        <source>Sorting patients into groups that resemble each other, often to propose new phenotypes. The method returns groups even when no real ones exist. In statistics the word also describes related records, such as patients from one hospital.</source>
        <extracomment>glossary</extracomment>
        <translation>Repartir a los pacientes en grupos de casos parecidos, a menudo para proponer nuevos fenotipos. El método devuelve grupos aunque no exista ninguno real. En estadística, la palabra también describe registros relacionados, como los pacientes de un mismo hospital.</translation>
    </message>
    <message>
        <source>Clustering; cluster analysis; k-means; phenomapping;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Agrupamiento; análisis de conglomerados; análisis de clústeres; k-medias; fenomapeo</translation>
    </message>
    <message>
        <source>Anomaly detection</source>
        <extracomment>glossary</extracomment>
        <translation>Detección de anomalías</translation>
    </message>
    <message>
        <source>Learning what is usual and flagging whatever departs from it, such as an odd prescription. Unusual does not always mean wrong or ill.</source>
        <extracomment>glossary</extracomment>
        <translation>Aprender qué es lo habitual y señalar lo que se aparta de ello, como una prescripción extraña. Inusual no siempre significa erróneo o enfermo.</translation>
    </message>
    <message>
        <source>Anomaly detection;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Detección de anomalías</translation>
    </message>
    <message>
        <source>Association rule mining</source>
        <extracomment>glossary</extracomment>
        <translation>Minería de reglas de asociación</translation>
    </message>
    <message>
        <source>Searching large datasets for things that tend to occur together, such as a symptom and a test request. The rules describe habits in the records and do not show cause.</source>
        <extracomment>glossary</extracomment>
        <translation>Buscar en grandes conjuntos de datos cosas que tienden a darse juntas, como un síntoma y la solicitud de una prueba. Las reglas describen hábitos presentes en los registros y no demuestran causalidad.</translation>
    </message>
    <message>
        <source>Association rule mining; association rules;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Minería de reglas de asociación; reglas de asociación; regla de asociación</translation>
    </message>
    <message>
        <source>Federated learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje federado</translation>
    </message>
    <message>
        <source>Training one model across several hospitals without pooling their records. Each site sends only updates to the model. Sites that took part in training do not count as an external test.</source>
        <extracomment>glossary</extracomment>
        <translation>Entrenar un modelo entre varios hospitales sin reunir sus registros. Cada centro envía solo actualizaciones del modelo. Los centros que participaron en el entrenamiento no cuentan como prueba externa.</translation>
    </message>
    <message>
        <source>Federated learning;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje federado</translation>
    </message>
    <message>
        <source>Multimodal model</source>
        <extracomment>glossary</extracomment>
        <translation>Modelo multimodal</translation>
    </message>
    <message>
        <source>A model that combines different kinds of data, such as an echocardiogram, an ECG and clinic notes. It should be compared with each source alone.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo que combina distintos tipos de datos, como un ecocardiograma, un ECG y notas clínicas. Debería compararse con cada fuente por separado.</translation>
    </message>
    <message>
        <source>Multimodal model; multimodal; multimodal models; data fusion;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Modelo multimodal; modelos multimodales; multimodal; multimodales; fusión de datos</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <extracomment>glossary</extracomment>
        <translation>Regresión lineal</translation>
    </message>
    <message>
        <source>Predicts a number by adding up the inputs, each multiplied by a weight.</source>
        <extracomment>glossary</extracomment>
        <translation>Predice un número sumando las entradas, cada una multiplicada por un peso.</translation>
    </message>
    <message>
        <source>Linear regression;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Regresión lineal; regresiones lineales</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <extracomment>glossary</extracomment>
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>Predicts the probability of a yes/no outcome from a weighted sum of the inputs. It is easy to inspect and often hard to beat on tables of clinical data, which makes it the natural baseline.</source>
        <extracomment>glossary</extracomment>
        <translation>Predice la probabilidad de un desenlace de tipo sí/no a partir de una suma ponderada de las entradas. Es fácil de inspeccionar y a menudo difícil de superar con tablas de datos clínicos, por lo que es el modelo de referencia natural.</translation>
    </message>
    <message>
        <source>Logistic regression;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Regresión logística; regresiones logísticas</translation>
    </message>
    <message>
        <source>Cox regression</source>
        <extracomment>glossary</extracomment>
        <translation>Regresión de Cox</translation>
    </message>
    <message>
        <source>The usual regression method for time to an event. It assumes that each predictor multiplies the event rate by the same factor throughout follow-up.</source>
        <extracomment>glossary</extracomment>
        <translation>El método de regresión habitual para el tiempo hasta un evento. Supone que cada predictor multiplica la tasa de eventos por el mismo factor durante todo el seguimiento.</translation>
    </message>
    <message>
        <source>Cox regression; Cox model; Cox models; proportional hazards;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Regresión de Cox; modelo de Cox; modelos de Cox; riesgos proporcionales</translation>
    </message>
    <message>
        <source>Lasso</source>
        <extracomment>glossary</extracomment>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Regression with a penalty that shrinks the weights and sets some to zero, so that it also selects features. Ridge regression shrinks without dropping any, and the elastic net mixes the two. The selected set can change a lot between samples.</source>
        <extracomment>glossary</extracomment>
        <translation>Regresión con una penalización que contrae los pesos y lleva algunos a cero, de modo que también selecciona variables. La regresión ridge los contrae sin eliminar ninguno, y la red elástica combina ambas. El conjunto seleccionado puede cambiar mucho de una muestra a otra.</translation>
    </message>
    <message>
        <source>Lasso; elastic net; ridge regression;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Lasso; red elástica; regresión ridge; regresión de cresta</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <extracomment>glossary</extracomment>
        <translation>Árbol de decisión</translation>
    </message>
    <message>
        <source>A flow chart of yes/no questions learnt from the data. One tree is easy to read, but a small change in the data can produce a very different tree.</source>
        <extracomment>glossary</extracomment>
        <translation>Un diagrama de flujo de preguntas de sí o no aprendido de los datos. Un solo árbol es fácil de leer, pero un pequeño cambio en los datos puede producir un árbol muy distinto.</translation>
    </message>
    <message>
        <source>Decision tree; decision trees; CART;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Árbol de decisión; árboles de decisión; árbol de decisiones; árbol de clasificación; árboles de clasificación</translation>
    </message>
    <message>
        <source>Random forest</source>
        <extracomment>glossary</extracomment>
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Hundreds of decision trees, each grown on a random sample of patients and features, whose answers are averaged. It often scores almost perfectly on its own training data, so only a test on other patients counts.</source>
        <extracomment>glossary</extracomment>
        <translation>Cientos de árboles de decisión, cada uno construido con una muestra aleatoria de pacientes y variables, cuyas respuestas se promedian. A menudo rinde casi a la perfección con sus propios datos de entrenamiento, así que solo cuenta una prueba en otros pacientes.</translation>
    </message>
    <message>
        <source>Random forest; random forests;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Bosque aleatorio; bosques aleatorios</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <extracomment>glossary</extracomment>
        <translation>Potenciación del gradiente</translation>
    </message>
    <message>
        <source>A series of small decision trees, each trained to correct the errors of those before. It is often strong on large tables of data, and needs careful tuning to avoid overfitting.</source>
        <extracomment>glossary</extracomment>
        <translation>Una serie de árboles de decisión pequeños, cada uno entrenado para corregir los errores de los anteriores. Suele rendir bien con tablas de datos grandes y requiere un ajuste de hiperparámetros cuidadoso para evitar el sobreajuste.</translation>
    </message>
    <message>
        <source>Gradient boosting; boosting; XGBoost; LightGBM; CatBoost; AdaBoost;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Potenciación del gradiente; potenciación de gradiente</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <extracomment>glossary</extracomment>
        <translation>Ensamble</translation>
    </message>
    <message>
        <source>Several models combined into one prediction, by voting, averaging or a further model (stacking). Their errors partly cancel, but the result is harder to explain.</source>
        <extracomment>glossary</extracomment>
        <translation>Varios modelos combinados en una sola predicción, mediante votación, promedio u otro modelo (apilamiento). Sus errores se compensan en parte, pero el resultado es más difícil de explicar.</translation>
    </message>
    <message>
        <source>Ensemble; ensembles; stacking;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Ensamble; ensambles; modelo ensamblado; modelos ensamblados; ensamblado de modelos; apilamiento</translation>
    </message>
    <message>
        <source>Bagging</source>
        <extracomment>glossary</extracomment>
        <translation>Bagging</translation>
    </message>
    <message>
        <source>Training the same kind of model on many bootstrap samples and averaging the predictions, which makes them steadier.</source>
        <extracomment>glossary</extracomment>
        <translation>Entrenar el mismo tipo de modelo en muchas muestras bootstrap y promediar las predicciones, lo que las hace más estables.</translation>
    </message>
    <message>
        <source>Bagging; bootstrap aggregation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Bagging; agregación bootstrap; agregación de bootstrap</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <extracomment>glossary</extracomment>
        <translation>Máquina de vectores de soporte</translation>
    </message>
    <message>
        <source>Finds the boundary that separates two classes by the widest margin. Its raw output is a score, and needs a further step to become a probability.</source>
        <extracomment>glossary</extracomment>
        <translation>Busca la frontera que separa dos clases con el margen más amplio. Su salida bruta es una puntuación, y hace falta otro paso para convertirla en probabilidad.</translation>
    </message>
    <message>
        <source>Support vector machine; support vector machines; SVM;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Máquina de vectores de soporte; máquinas de vectores de soporte; máquina de soporte vectorial; máquinas de soporte vectorial</translation>
    </message>
    <message>
        <source>K-nearest neighbours</source>
        <extracomment>glossary</extracomment>
        <translation>K vecinos más cercanos</translation>
    </message>
    <message>
        <source>Predicts from the outcomes of the few most similar patients in the training data. It is sensitive to how features are scaled, and does badly when there are many of them.</source>
        <extracomment>glossary</extracomment>
        <translation>Predice a partir de los desenlaces de los pocos pacientes más parecidos de los datos de entrenamiento. Es sensible a la escala de las variables y funciona mal cuando hay muchas.</translation>
    </message>
    <message>
        <source>K-nearest neighbours; k-nearest neighbour; k-nearest neighbors; nearest neighbours; KNN; k-NN;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>K vecinos más cercanos; k-vecinos más cercanos; k vecinos más próximos; vecinos más cercanos; vecinos más próximos</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <extracomment>glossary</extracomment>
        <translation>Bayes ingenuo</translation>
    </message>
    <message>
        <source>Combines the evidence from each feature as if the features were unrelated. Related findings are counted twice, so its probabilities tend to be too extreme.</source>
        <extracomment>glossary</extracomment>
        <translation>Combina la evidencia de cada variable como si las variables no estuvieran relacionadas. Los hallazgos relacionados se cuentan dos veces, por lo que sus probabilidades tienden a ser demasiado extremas.</translation>
    </message>
    <message>
        <source>Naive Bayes; naïve Bayes;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Bayes ingenuo; bayesiano ingenuo; clasificador bayesiano ingenuo</translation>
    </message>
    <message>
        <source>Neural network</source>
        <extracomment>glossary</extracomment>
        <translation>Red neuronal</translation>
    </message>
    <message>
        <source>Layers of simple units, each of which weighs its inputs and passes a result to the next layer. The number and arrangement of layers is called the architecture.</source>
        <extracomment>glossary</extracomment>
        <translation>Capas de unidades simples, cada una de las cuales pondera sus entradas y pasa un resultado a la capa siguiente. El número y la disposición de las capas se llama arquitectura.</translation>
    </message>
    <message>
        <source>Neural network; neural networks; multilayer perceptron; ANN; MLP;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Red neuronal; redes neuronales; perceptrón multicapa; perceptrones multicapa</translation>
    </message>
    <message>
        <source>Convolutional neural network</source>
        <extracomment>glossary</extracomment>
        <translation>Red neuronal convolucional</translation>
    </message>
    <message>
        <source>A neural network for images and signals that slides small filters across the data. Early layers pick up edges, and later ones combine these into larger patterns.</source>
        <extracomment>glossary</extracomment>
        <translation>Una red neuronal para imágenes y señales que desliza pequeños filtros sobre los datos. Las primeras capas detectan bordes y las siguientes los combinan en patrones mayores.</translation>
    </message>
    <message>
        <source>Convolutional neural network; convolutional neural networks; convolutional network; CNN; CNNs; U-Net; ResNet;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Red neuronal convolucional; redes neuronales convolucionales; red convolucional; redes convolucionales</translation>
    </message>
    <message>
        <source>Recurrent neural network</source>
        <extracomment>glossary</extracomment>
        <translation>Red neuronal recurrente</translation>
    </message>
    <message>
        <source>A neural network that reads a sequence one step at a time and keeps a memory of what came before. It is used for ECGs and for series of measurements.</source>
        <extracomment>glossary</extracomment>
        <translation>Una red neuronal que lee una secuencia paso a paso y guarda memoria de lo anterior. Se usa con ECG y con series de mediciones.</translation>
    </message>
    <message>
        <source>Recurrent neural network; recurrent neural networks; RNN; LSTM;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Red neuronal recurrente; redes neuronales recurrentes; red recurrente; redes recurrentes</translation>
    </message>
    <message>
        <source>Transformer</source>
        <extracomment>glossary</extracomment>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>A neural network that learns which parts of its input to weigh most when interpreting each other part. It underlies large language models and is also used for images and signals.</source>
        <extracomment>glossary</extracomment>
        <translation>Una red neuronal que aprende a qué partes de su entrada dar más peso al interpretar cada una de las demás. Es la base de los grandes modelos de lenguaje y también se usa con imágenes y señales.</translation>
    </message>
    <message>
        <source>Transformer; transformers; attention mechanism;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Transformer; transformers; mecanismo de atención; mecanismos de atención</translation>
    </message>
    <message>
        <source>Generative model</source>
        <extracomment>glossary</extracomment>
        <translation>Modelo generativo</translation>
    </message>
    <message>
        <source>A model that produces new text, images or signals resembling its training data. What it makes can look convincing and still be false.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo que produce textos, imágenes o señales nuevos parecidos a sus datos de entrenamiento. Lo que crea puede resultar convincente y, aun así, ser falso.</translation>
    </message>
    <message>
        <source>Generative model; generative models; generative AI; generative adversarial network; GAN;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Modelo generativo; modelos generativos; IA generativa; inteligencia artificial generativa; red generativa antagónica; redes generativas antagónicas; red generativa adversaria; redes generativas adversarias</translation>
    </message>
    <message>
        <source>Large language model</source>
        <extracomment>glossary</extracomment>
        <translation>Gran modelo de lenguaje</translation>
    </message>
    <message>
        <source>A very large network trained on text, which writes a reply to an instruction called a prompt. Its answers vary with the wording and between runs, and may include invented facts.</source>
        <extracomment>glossary</extracomment>
        <translation>Una red muy grande entrenada con texto, que redacta una respuesta a una instrucción llamada «prompt». Sus respuestas varían según la redacción y de una ejecución a otra, y pueden incluir datos inventados.</translation>
    </message>
    <message>
        <source>Large language model; large language models; language model; LLM; LLMs;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Gran modelo de lenguaje; grandes modelos de lenguaje; modelo de lenguaje; modelos de lenguaje; modelo extenso de lenguaje; modelos extensos de lenguaje</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <extracomment>glossary</extracomment>
        <translation>Preprocesamiento</translation>
    </message>
    <message>
        <source>Everything done to the data before the model sees them, such as cleaning, rescaling and filling gaps. Any step that learns from the data must learn from the training set alone.</source>
        <extracomment>glossary</extracomment>
        <translation>Todo lo que se hace con los datos antes de que el modelo los vea, como limpiarlos, cambiar su escala y rellenar huecos. Todo paso que aprenda de los datos debe aprender solo del conjunto de entrenamiento.</translation>
    </message>
    <message>
        <source>Preprocessing; pre-processing;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Preprocesamiento; preprocesado; procesamiento previo</translation>
    </message>
    <message>
        <source>Deriving and choosing variables from domain knowledge</source>
        <extracomment>glossary</extracomment>
        <translation>Derivar y elegir variables con conocimiento de la materia</translation>
    </message>
    <message>
        <source>Using knowledge of the subject to choose and build useful inputs, such as the hourly change in troponin. It may include condensing many variables into a few.</source>
        <extracomment>glossary</extracomment>
        <translation>Usar el conocimiento de la materia para elegir y construir entradas útiles, como el cambio de la troponina por hora. Puede incluir condensar muchas variables en unas pocas.</translation>
    </message>
    <message>
        <source>Feature engineering;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Ingeniería de variables; ingeniería de características</translation>
    </message>
    <message>
        <source>Feature extraction</source>
        <extracomment>glossary</extracomment>
        <translation>Extracción de variables</translation>
    </message>
    <message>
        <source>Turning an image, signal or text into numbers that a model can use, such as QRS duration from an ECG.</source>
        <extracomment>glossary</extracomment>
        <translation>Convertir una imagen, una señal o un texto en números que un modelo pueda usar, como la duración del QRS de un ECG.</translation>
    </message>
    <message>
        <source>Feature extraction;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Extracción de variables; extracción de características</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <extracomment>glossary</extracomment>
        <translation>Selección de variables</translation>
    </message>
    <message>
        <source>Variable selection</source>
        <extracomment>glossary</extracomment>
        <translation>Selección de predictores</translation>
    </message>
    <message>
        <source>Choosing which candidate inputs to keep. Automatic selection is unstable in small datasets, so a choice made in advance by experts is often better. If it is done on all the data before splitting, the test result is inflated.</source>
        <extracomment>glossary</extracomment>
        <translation>Elegir qué entradas candidatas se conservan. La selección automática es inestable en conjuntos de datos pequeños, por lo que a menudo es mejor que las elijan de antemano los expertos. Si se hace con todos los datos antes de la partición, el resultado de la prueba queda inflado.</translation>
    </message>
    <message>
        <source>Feature selection; variable selection; recursive feature elimination;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Selección de variables; selección de predictores; selección de características; eliminación recursiva de variables; eliminación recursiva de características</translation>
    </message>
    <message>
        <source>Stepwise selection</source>
        <extracomment>glossary</extracomment>
        <translation>Selección por pasos</translation>
    </message>
    <message>
        <source>Adding or removing predictors one at a time, usually by p value. It exaggerates the effects that it keeps, and gives a different answer in each sample.</source>
        <extracomment>glossary</extracomment>
        <translation>Añadir o quitar predictores de uno en uno, normalmente según el valor p. Exagera los efectos que conserva y da una respuesta distinta en cada muestra.</translation>
    </message>
    <message>
        <source>Stepwise selection; stepwise; forward selection; backward elimination;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Selección por pasos; selección paso a paso; regresión por pasos; regresión paso a paso; selección hacia delante; selección hacia adelante; eliminación hacia atrás</translation>
    </message>
    <message>
        <source>Dimensionality reduction</source>
        <extracomment>glossary</extracomment>
        <translation>Reducción de la dimensionalidad</translation>
    </message>
    <message>
        <source>Condensing many related features into a few summary ones. Principal component analysis is the commonest method. The summaries are harder to interpret than the original measurements.</source>
        <extracomment>glossary</extracomment>
        <translation>Condensar muchas variables relacionadas en unas pocas que las resumen. El método más común es el análisis de componentes principales. Las variables de resumen son más difíciles de interpretar que las mediciones originales.</translation>
    </message>
    <message>
        <source>Dimensionality reduction; dimension reduction; principal component analysis; principal components; PCA;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Reducción de la dimensionalidad; reducción de dimensionalidad; reducción de dimensiones; análisis de componentes principales; componentes principales; ACP</translation>
    </message>
    <message>
        <source>Curse of dimensionality</source>
        <extracomment>glossary</extracomment>
        <translation>Maldición de la dimensionalidad</translation>
    </message>
    <message>
        <source>As features are added, the number of patients needed rises steeply. With many features and few patients, chance patterns are everywhere.</source>
        <extracomment>glossary</extracomment>
        <translation>Al añadir variables, el número de pacientes necesario crece muy deprisa. Con muchas variables y pocos pacientes, abundan los patrones debidos al azar.</translation>
    </message>
    <message>
        <source>Curse of dimensionality; high-dimensional;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Maldición de la dimensionalidad; alta dimensionalidad; alta dimensión</translation>
    </message>
    <message>
        <source>Collinearity</source>
        <extracomment>glossary</extracomment>
        <translation>Colinealidad</translation>
    </message>
    <message>
        <source>Strong overlap between predictors, such as creatinine and eGFR. Predictions may be unharmed, but individual weights become unstable and can even change sign.</source>
        <extracomment>glossary</extracomment>
        <translation>Gran solapamiento entre predictores, como la creatinina y la TFGe. Puede que las predicciones no se resientan, pero los pesos individuales se vuelven inestables e incluso pueden cambiar de signo.</translation>
    </message>
    <message>
        <source>Collinearity; multicollinearity; collinear;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Colinealidad; multicolinealidad; colineal; colineales</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <extracomment>glossary</extracomment>
        <translation>Normalización</translation>
    </message>
    <message>
        <source>Standardisation</source>
        <extracomment>glossary</extracomment>
        <translation>Estandarización</translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <extracomment>glossary</extracomment>
        <translation>Escalado de variables</translation>
    </message>
    <message>
        <source>Putting features on a common scale, so that those with large numbers do not dominate. It does not make the data follow a normal distribution.</source>
        <extracomment>glossary</extracomment>
        <translation>Poner las variables en una escala común, para que no dominen las de valores grandes. No hace que los datos sigan una distribución normal.</translation>
    </message>
    <message>
        <source>Normalisation; normalization; feature scaling; z-score; z-scores;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Normalización; escalado de variables; escalado de características; puntuación z; puntuaciones z</translation>
    </message>
    <message>
        <source>Imputation</source>
        <extracomment>glossary</extracomment>
        <translation>Imputación</translation>
    </message>
    <message>
        <source>Filling in missing values with estimates. Multiple imputation does so several times, to reflect the uncertainty. The rule should be learnt from the training data only.</source>
        <extracomment>glossary</extracomment>
        <translation>Rellenar los valores faltantes con estimaciones. La imputación múltiple lo hace varias veces, para reflejar la incertidumbre. La regla debería aprenderse solo de los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Imputation; imputed; impute; multiple imputation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Imputación; imputaciones; imputación múltiple; imputar; imputado; imputada; imputados; imputadas; imputaron</translation>
    </message>
    <message>
        <source>Missing at random</source>
        <extracomment>glossary</extracomment>
        <translation>Faltantes al azar</translation>
    </message>
    <message>
        <source>The assumption that, given what was recorded, the chance of a value being missing does not depend on the value itself. Most imputation relies on it, and the data alone cannot prove it.</source>
        <extracomment>glossary</extracomment>
        <translation>El supuesto de que, dado lo que se registró, la probabilidad de que falte un valor no depende del propio valor. La mayoría de los métodos de imputación se basan en él, y los datos por sí solos no pueden demostrarlo.</translation>
    </message>
    <message>
        <source>Missing at random; missing completely at random; missing not at random;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Faltantes al azar; faltan al azar; perdidos al azar; faltantes completamente al azar; faltantes no al azar; faltantes no aleatorios</translation>
    </message>
    <message>
        <source>Complete-case analysis</source>
        <extracomment>glossary</extracomment>
        <translation>Análisis de casos completos</translation>
    </message>
    <message>
        <source>Leaving out every patient who has any missing value. It wastes data, and those who remain are often unrepresentative.</source>
        <extracomment>glossary</extracomment>
        <translation>Excluir a todos los pacientes a los que les falta algún valor. Desperdicia datos, y los que quedan a menudo no son representativos.</translation>
    </message>
    <message>
        <source>Complete-case analysis; complete case analysis; complete cases;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Análisis de casos completos; casos completos</translation>
    </message>
    <message>
        <source>Outlier</source>
        <extracomment>glossary</extracomment>
        <translation>Valor atípico</translation>
    </message>
    <message>
        <source>A value far from the rest. It may be an error or a very sick patient, so it should be examined before it is removed.</source>
        <extracomment>glossary</extracomment>
        <translation>Un valor muy alejado del resto. Puede ser un error o un paciente muy grave, por lo que conviene examinarlo antes de eliminarlo.</translation>
    </message>
    <message>
        <source>Outlier; outliers;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Valor atípico; valores atípicos; dato atípico; datos atípicos</translation>
    </message>
    <message>
        <source>Class imbalance</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Desequilibrio de clases</translation>
    </message>
    <message>
        <source>A rare outcome</source>
        <extracomment>glossary</extracomment>
        <translation>Un desenlace poco frecuente</translation>
    </message>
    <message>
        <source>One outcome is much commoner than the other, as is usual in medicine. It makes accuracy misleading, but it is not a fault in the data and need not be corrected.</source>
        <extracomment>glossary</extracomment>
        <translation>Un desenlace es mucho más frecuente que el otro, como es habitual en medicina. Hace que la exactitud resulte engañosa, pero no es un defecto de los datos y no es necesario corregirlo.</translation>
    </message>
    <message>
        <source>Class imbalance; imbalanced; unbalanced;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Desequilibrio de clases; desequilibrio de las clases; desequilibrio entre clases; desbalance de clases; clases desequilibradas; clases desbalanceadas; datos desequilibrados; datos desbalanceados</translation>
    </message>
    <message>
        <source>Oversampling</source>
        <extracomment>glossary</extracomment>
        <translation>Sobremuestreo</translation>
    </message>
    <message>
        <source>Evening out the classes by copying rare cases; undersampling drops common ones instead. Both make predicted risks too high unless they are recalibrated. Neither should ever touch the test data.</source>
        <extracomment>glossary</extracomment>
        <translation>Igualar las clases copiando los casos poco frecuentes; el submuestreo, en cambio, descarta casos frecuentes. Ambos hacen que los riesgos predichos sean demasiado altos, salvo que se recalibren. Ninguno debe aplicarse nunca a los datos de prueba.</translation>
    </message>
    <message>
        <source>Oversampling; over-sampling; oversampled; up-sampling; upsampling; undersampling; under-sampling; rebalancing; rebalanced;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sobremuestreo; sobremuestreado; sobremuestreados; sobremuestrear; submuestreo; submuestreado; submuestreados; reequilibrado de clases; reequilibrio de clases; balanceo de clases</translation>
    </message>
    <message>
        <source>SMOTE</source>
        <extracomment>glossary</extracomment>
        <translation>SMOTE</translation>
    </message>
    <message>
        <source>A form of oversampling that invents cases lying between real ones of the rarer class. It adds no new patients. Used before the split, it puts near-copies of test cases into training.</source>
        <extracomment>glossary</extracomment>
        <translation>Una forma de sobremuestreo que inventa casos intermedios entre casos reales de la clase menos frecuente. No añade pacientes nuevos. Si se usa antes de la partición, introduce en el entrenamiento copias casi idénticas de los casos de prueba.</translation>
    </message>
    <message>
        <source>SMOTE; synthetic minority oversampling technique;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>SMOTE; técnica de sobremuestreo sintético de minorías; sobremuestreo sintético</translation>
    </message>
    <message>
        <source>Data augmentation</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Aumento de datos</translation>
    </message>
    <message>
        <source>Making extra training examples by altering real ones, for instance by rotating an image or adding noise. All versions of a case must stay on the same side of the split.</source>
        <extracomment>glossary</extracomment>
        <translation>Crear más ejemplos de entrenamiento alterando los reales, por ejemplo, girando una imagen o añadiendo ruido. Todas las versiones de un caso deben quedar en el mismo lado de la partición.</translation>
    </message>
    <message>
        <source>Data augmentation; augmentation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aumento de datos; aumento de los datos; aumentación de datos</translation>
    </message>
    <message>
        <source>Spline</source>
        <extracomment>glossary</extracomment>
        <translation>Spline</translation>
    </message>
    <message>
        <source>A smooth curve that lets a regression model follow a bending relation, such as the raised risk at both low and high potassium. It avoids cutting a measurement into groups.</source>
        <extracomment>glossary</extracomment>
        <translation>Una curva suave que permite a un modelo de regresión seguir una relación no lineal, como el mayor riesgo con potasio tanto bajo como alto. Evita dividir una medición en grupos.</translation>
    </message>
    <message>
        <source>Spline; splines;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Spline; splines</translation>
    </message>
    <message>
        <source>Reference standard</source>
        <extracomment>glossary</extracomment>
        <translation>Patrón de referencia</translation>
    </message>
    <message>
        <source>Gold standard</source>
        <extracomment>glossary</extracomment>
        <translation>Patrón de oro</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <extracomment>glossary</extracomment>
        <translation>Verdad de referencia</translation>
    </message>
    <message>
        <source>The best available way of deciding who really has the condition. A model is judged against it and inherits its errors.</source>
        <extracomment>glossary</extracomment>
        <translation>La mejor forma disponible de decidir quién tiene realmente la enfermedad. El modelo se juzga frente a este patrón y hereda sus errores.</translation>
    </message>
    <message>
        <source>Reference standard; reference standards; gold standard; ground truth;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Patrón de referencia; patrones de referencia; estándar de referencia; patrón de oro; patrón oro; estándar de oro; verdad de referencia</translation>
    </message>
    <message>
        <source>Silver label</source>
        <extracomment>glossary</extracomment>
        <translation>Etiqueta de plata</translation>
    </message>
    <message>
        <source>Proxy outcome</source>
        <extracomment>glossary</extracomment>
        <translation>Desenlace indirecto</translation>
    </message>
    <message>
        <source>An outcome taken from codes, a text search or another model instead of expert review. Such labels are cheap and plentiful, but miss or misclassify some cases.</source>
        <extracomment>glossary</extracomment>
        <translation>Un desenlace obtenido de códigos, de una búsqueda de texto o de otro modelo, y no de una revisión por expertos. Estas etiquetas son baratas y abundantes, pero omiten o clasifican mal algunos casos.</translation>
    </message>
    <message>
        <source>Silver label; silver labels; proxy label; proxy labels; weak label; weak labels;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Etiqueta de plata; etiquetas de plata; etiqueta indirecta; etiquetas indirectas; etiqueta débil; etiquetas débiles</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <extracomment>glossary</extracomment>
        <translation>Adjudicación</translation>
    </message>
    <message>
        <source>Review of each possible event by experts, who apply agreed criteria. They should not know what the model predicted.</source>
        <extracomment>glossary</extracomment>
        <translation>Revisión de cada posible evento por expertos, que aplican criterios acordados. No deberían conocer la predicción del modelo.</translation>
    </message>
    <message>
        <source>Adjudication; adjudicated;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Adjudicación; adjudicado; adjudicada; adjudicados; adjudicadas</translation>
    </message>
    <message>
        <source>Censoring</source>
        <extracomment>glossary</extracomment>
        <translation>Censura</translation>
    </message>
    <message>
        <source>Follow-up ends before the patient has the event, so the outcome after that date is unknown. Counting such patients as event-free underestimates risk.</source>
        <extracomment>glossary</extracomment>
        <translation>El seguimiento termina antes de que el paciente presente el evento, por lo que se desconoce el desenlace a partir de esa fecha. Contar a estos pacientes como libres de evento subestima el riesgo.</translation>
    </message>
    <message>
        <source>Censoring; censored;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Censura; censurado; censurada; censurados; censuradas</translation>
    </message>
    <message>
        <source>Competing risk</source>
        <extracomment>glossary</extracomment>
        <translation>Riesgo competitivo</translation>
    </message>
    <message>
        <source>An event that prevents the outcome of interest, as death from cancer prevents a later stroke. Treating it as ordinary censoring overestimates risk.</source>
        <extracomment>glossary</extracomment>
        <translation>Un evento que impide el desenlace de interés, como la muerte por cáncer impide un ictus posterior. Tratarlo como una censura ordinaria sobrestima el riesgo.</translation>
    </message>
    <message>
        <source>Competing risk; competing risks; competing-risk; competing event; competing events;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Riesgo competitivo; riesgos competitivos; evento competitivo; eventos competitivos; riesgos en competencia</translation>
    </message>
    <message>
        <source>Radiomics</source>
        <extracomment>glossary</extracomment>
        <translation>Radiómica</translation>
    </message>
    <message>
        <source>Measuring hundreds of features of shape, brightness and texture in a region of a scan, and building a model from them. The features are sensitive to the scanner and its settings.</source>
        <extracomment>glossary</extracomment>
        <translation>Medir cientos de variables de forma, intensidad y textura en una región de una imagen, y construir un modelo con ellas. Las variables son sensibles al equipo y a su configuración.</translation>
    </message>
    <message>
        <source>Radiomics; radiomic; texture analysis;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Radiómica; radiómicas; radiómico; radiómicos; análisis de textura; análisis de texturas</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Segmentación</translation>
    </message>
    <message>
        <source>Outlining a structure on an image, by hand or by software. The saved outline is called a mask.</source>
        <extracomment>glossary</extracomment>
        <translation>Trazar el contorno de una estructura en una imagen, a mano o con un programa. El contorno guardado se llama máscara.</translation>
    </message>
    <message>
        <source>Segmentation; segmentations; region of interest;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Segmentación; segmentaciones; región de interés; regiones de interés</translation>
    </message>
    <message>
        <source>Voxel</source>
        <extracomment>glossary</extracomment>
        <translation>Vóxel</translation>
    </message>
    <message>
        <source>The smallest block of a three-dimensional scan, as a pixel is of a flat picture.</source>
        <extracomment>glossary</extracomment>
        <translation>El bloque más pequeño de una imagen tridimensional, como el píxel lo es de una imagen plana.</translation>
    </message>
    <message>
        <source>Voxel; voxels;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Vóxel; vóxeles</translation>
    </message>
    <message>
        <source>Discretisation</source>
        <extracomment>glossary</extracomment>
        <translation>Discretización</translation>
    </message>
    <message>
        <source>Merging an image&apos;s many grey levels into a few bins before texture is measured. The choice of bins changes the feature values.</source>
        <extracomment>glossary</extracomment>
        <translation>Agrupar los muchos niveles de gris de una imagen en unos pocos intervalos antes de medir la textura. La elección de los intervalos cambia los valores de las variables.</translation>
    </message>
    <message>
        <source>Discretisation; discretization; quantisation; bin width;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Discretización; cuantización</translation>
    </message>
    <message>
        <source>IBSI</source>
        <extracomment>glossary</extracomment>
        <translation>IBSI</translation>
    </message>
    <message>
        <source>The Image Biomarker Standardisation Initiative, which publishes agreed definitions and reference values for radiomic features. Software that follows it should give the same numbers from the same image and settings.</source>
        <extracomment>glossary</extracomment>
        <translation>La Iniciativa para la Estandarización de Biomarcadores de Imagen (Image Biomarker Standardisation Initiative), que publica definiciones y valores de referencia consensuados para las variables radiómicas. Los programas que la siguen deberían dar las mismas cifras con la misma imagen y configuración.</translation>
    </message>
    <message>
        <source>IBSI; Image Biomarker Standardisation Initiative;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>IBSI; Iniciativa para la Estandarización de Biomarcadores de Imagen</translation>
    </message>
    <message>
        <source>Harmonisation</source>
        <extracomment>glossary</extracomment>
        <translation>Armonización</translation>
    </message>
    <message>
        <source>Adjusting images or features to remove differences between scanners or sites. It can remove real differences between patients too.</source>
        <extracomment>glossary</extracomment>
        <translation>Ajustar las imágenes o las variables para eliminar diferencias entre equipos o centros. Puede eliminar también diferencias reales entre pacientes.</translation>
    </message>
    <message>
        <source>Harmonisation; harmonization; harmonised;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Armonización; armonizado; armonizada; armonizados; armonizadas</translation>
    </message>
    <message>
        <source>DICOM</source>
        <extracomment>glossary</extracomment>
        <translation>DICOM</translation>
    </message>
    <message>
        <source>The standard file format for medical images. Each file holds the picture along with details of the patient, scanner and settings.</source>
        <extracomment>glossary</extracomment>
        <translation>El formato de archivo estándar para imágenes médicas. Cada archivo contiene la imagen y datos del paciente, del equipo y de la configuración.</translation>
    </message>
    <message>
        <source>DICOM;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>DICOM</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <extracomment>glossary</extracomment>
        <translation>Hiperparámetro</translation>
    </message>
    <message>
        <source>Tuning parameter</source>
        <extracomment>glossary</extracomment>
        <translation>Parámetro de ajuste</translation>
    </message>
    <message>
        <source>A setting that controls how a model learns, such as the depth of a tree. It is chosen by the analyst or by a search, not learnt along with the weights.</source>
        <extracomment>glossary</extracomment>
        <translation>Un valor de configuración que controla cómo aprende un modelo, como la profundidad de un árbol. Lo elige el analista o una búsqueda; no se aprende junto con los pesos.</translation>
    </message>
    <message>
        <source>Hyperparameter; hyperparameters;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Hiperparámetro; hiperparámetros</translation>
    </message>
    <message>
        <source>Hyperparameter tuning</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Ajuste de hiperparámetros</translation>
    </message>
    <message>
        <source>Trying many settings and keeping the best. The winning score is partly luck, so the chosen model needs a test on data that played no part in the search.</source>
        <extracomment>glossary</extracomment>
        <translation>Probar muchas configuraciones y quedarse con la mejor. El resultado ganador se debe en parte a la suerte, por lo que el modelo elegido debe probarse con datos que no hayan intervenido en la búsqueda.</translation>
    </message>
    <message>
        <source>Hyperparameter tuning; tuning; grid search; random search;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Ajuste de hiperparámetros; ajuste de los hiperparámetros; optimización de hiperparámetros; búsqueda en cuadrícula; búsqueda en rejilla; búsqueda aleatoria</translation>
    </message>
    <message>
        <source>Loss function</source>
        <extracomment>glossary</extracomment>
        <translation>Función de pérdida</translation>
    </message>
    <message>
        <source>The measure of error that training tries to make small. It decides which mistakes the model works hardest to avoid.</source>
        <extracomment>glossary</extracomment>
        <translation>La medida de error que el entrenamiento intenta reducir. Determina qué errores se esfuerza más en evitar el modelo.</translation>
    </message>
    <message>
        <source>Loss function; cost function; objective function;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Función de pérdida; funciones de pérdida; función de coste; función de costo; función objetivo</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <extracomment>glossary</extracomment>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>Training by many small steps, each of which nudges the weights towards less error. The learning rate sets the size of the step. In a neural network, backpropagation works out its direction.</source>
        <extracomment>glossary</extracomment>
        <translation>Entrenamiento en muchos pasos pequeños, cada uno de los cuales mueve un poco los pesos hacia un error menor. La tasa de aprendizaje fija el tamaño del paso. En una red neuronal, la retropropagación calcula su dirección.</translation>
    </message>
    <message>
        <source>Gradient descent; backpropagation; learning rate;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Descenso de gradiente; descenso del gradiente; retropropagación; tasa de aprendizaje; tasas de aprendizaje</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <extracomment>glossary</extracomment>
        <translation>Parada temprana</translation>
    </message>
    <message>
        <source>Halting training when performance on held-back data stops improving. Progress is counted in epochs, or passes through the training data. The held-back data must not be the test set.</source>
        <extracomment>glossary</extracomment>
        <translation>Detener el entrenamiento cuando deja de mejorar el rendimiento en unos datos reservados. El avance se cuenta en épocas, o pasadas por los datos de entrenamiento. Los datos reservados no deben ser el conjunto de prueba.</translation>
    </message>
    <message>
        <source>Early stopping; epoch; epochs;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Parada temprana; parada anticipada; detención temprana; número de épocas; épocas de entrenamiento</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <extracomment>glossary</extracomment>
        <translation>Regularización</translation>
    </message>
    <message>
        <source>Penalisation or shrinkage</source>
        <extracomment>glossary</extracomment>
        <translation>Penalización o contracción</translation>
    </message>
    <message>
        <source>Any restraint that keeps a model from following its training data too closely, such as a penalty on large weights. It reduces overfitting but cannot make up for too few events.</source>
        <extracomment>glossary</extracomment>
        <translation>Toda restricción que impide que un modelo se ciña demasiado a sus datos de entrenamiento, como una penalización de los pesos grandes. Reduce el sobreajuste, pero no puede compensar la escasez de eventos.</translation>
    </message>
    <message>
        <source>Regularisation; regularization; penalisation; penalised; shrinkage;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Regularización; penalización; regresión penalizada; contracción de coeficientes; contracción de los coeficientes</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <extracomment>glossary</extracomment>
        <translation>Sobreajuste</translation>
    </message>
    <message>
        <source>The model has learnt the chance quirks of its training patients along with the real pattern. It looks excellent on them and does worse on anyone else.</source>
        <extracomment>glossary</extracomment>
        <translation>El modelo ha aprendido, junto con el patrón real, las peculiaridades casuales de sus pacientes de entrenamiento. Parece excelente en ellos y rinde peor en todos los demás.</translation>
    </message>
    <message>
        <source>Overfitting; overfit; overfits; overfitted;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sobreajuste; sobreajustado; sobreajustada; sobreajustados; sobreajustar; sobreajustarse; sobreajusta; sobreajustan</translation>
    </message>
    <message>
        <source>Underfitting</source>
        <extracomment>glossary</extracomment>
        <translation>Subajuste</translation>
    </message>
    <message>
        <source>The model is too simple, or lacks the inputs, to capture the real pattern. It does poorly even on its training data.</source>
        <extracomment>glossary</extracomment>
        <translation>El modelo es demasiado simple, o le faltan entradas, para captar el patrón real. Rinde mal incluso con sus datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Underfitting; underfit; underfitted;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Subajuste; subajustado; subajustados; infraajuste; infrajuste</translation>
    </message>
    <message>
        <source>Bias-variance trade-off</source>
        <extracomment>glossary</extracomment>
        <translation>Compromiso sesgo-varianza</translation>
    </message>
    <message>
        <source>A rigid model is wrong in the same way whatever sample it is trained on (bias). A flexible one changes with each sample (variance). Some papers use the two words loosely for training error and test error.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo rígido se equivoca de la misma manera sea cual sea la muestra con que se entrene (sesgo). Uno flexible cambia con cada muestra (varianza). Algunos artículos usan ambas palabras, en sentido laxo, para el error de entrenamiento y el error de prueba.</translation>
    </message>
    <message>
        <source>Bias-variance trade-off; bias-variance tradeoff;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Compromiso sesgo-varianza; compromiso entre sesgo y varianza; equilibrio entre sesgo y varianza; equilibrio sesgo-varianza; dilema sesgo-varianza</translation>
    </message>
    <message>
        <source>Perfect separation</source>
        <extracomment>glossary</extracomment>
        <translation>Separación perfecta</translation>
    </message>
    <message>
        <source>A predictor divides the outcomes without error in the data at hand, often because a rare category holds only a few patients. The model then treats a coincidence as a certainty.</source>
        <extracomment>glossary</extracomment>
        <translation>Un predictor separa los desenlaces sin error en los datos disponibles, a menudo porque una categoría poco frecuente contiene solo unos pocos pacientes. El modelo toma entonces una coincidencia por una certeza.</translation>
    </message>
    <message>
        <source>Perfect separation; complete separation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Separación perfecta; separación completa</translation>
    </message>
    <message>
        <source>Events per variable</source>
        <extracomment>glossary</extracomment>
        <translation>Eventos por variable</translation>
    </message>
    <message>
        <source>The number of patients with the rarer outcome, divided by the number of candidate parameters. Ten to twenty is a traditional minimum, but only a rough guide.</source>
        <extracomment>glossary</extracomment>
        <translation>El número de pacientes con el desenlace menos frecuente, dividido por el número de parámetros candidatos. El mínimo tradicional es de diez a veinte, pero es solo una guía aproximada.</translation>
    </message>
    <message>
        <source>events ÷ candidate parameters</source>
        <extracomment>glossary</extracomment>
        <translation>eventos ÷ parámetros candidatos</translation>
    </message>
    <message>
        <source>Events per variable; events per predictor; events per parameter; EPV;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Eventos por variable; eventos por predictor; eventos por parámetro; EPV</translation>
    </message>
    <message>
        <source>Riley&apos;s method</source>
        <extracomment>glossary</extracomment>
        <translation>Método de Riley</translation>
    </message>
    <message>
        <source>A calculation of the smallest sample needed to build a regression model without much overfitting. It uses the event rate, the number of candidate parameters and the expected performance. More flexible methods usually need more.</source>
        <extracomment>glossary</extracomment>
        <translation>Un cálculo de la muestra mínima necesaria para construir un modelo de regresión sin mucho sobreajuste. Usa la tasa de eventos, el número de parámetros candidatos y el rendimiento esperado. Los métodos más flexibles suelen necesitar más.</translation>
    </message>
    <message>
        <source>Riley&apos;s method; Riley’s method; Riley&apos;s criteria;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Método de Riley; criterios de Riley</translation>
    </message>
    <message>
        <source>Random seed</source>
        <extracomment>glossary</extracomment>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>The number that fixes a program&apos;s random choices, so that a run can be repeated. A sound result should not depend on which seed was used.</source>
        <extracomment>glossary</extracomment>
        <translation>El número que fija las elecciones aleatorias de un programa, para poder repetir una ejecución. Un resultado sólido no debería depender de la semilla usada.</translation>
    </message>
    <message>
        <source>Random seed; random seeds; seed; seeds;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Semilla aleatoria; semillas aleatorias</translation>
    </message>
    <message>
        <source>Training set</source>
        <extracomment>glossary</extracomment>
        <translation>Conjunto de entrenamiento</translation>
    </message>
    <message>
        <source>Development or derivation cohort</source>
        <extracomment>glossary</extracomment>
        <translation>Cohorte de desarrollo o de derivación</translation>
    </message>
    <message>
        <source>The cases from which the model learns its weights. Performance on them is no guide to performance in new patients.</source>
        <extracomment>glossary</extracomment>
        <translation>Los casos de los que el modelo aprende sus pesos. El rendimiento en ellos no orienta sobre el rendimiento en pacientes nuevos.</translation>
    </message>
    <message>
        <source>Training set; training sets; training data; derivation set; derivation data; derivation cohort; development data; development set;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Conjunto de entrenamiento; conjuntos de entrenamiento; datos de entrenamiento; conjunto de derivación; datos de derivación; cohorte de derivación; datos de desarrollo; conjunto de desarrollo; cohorte de desarrollo</translation>
    </message>
    <message>
        <source>Validation set</source>
        <extracomment>glossary</extracomment>
        <translation>Conjunto de validación</translation>
    </message>
    <message>
        <source>Tuning data</source>
        <extracomment>glossary</extracomment>
        <translation>Datos de ajuste de hiperparámetros</translation>
    </message>
    <message>
        <source>In machine learning, the cases used to tune settings and choose between models. In clinical papers, the same words usually mean the final test. Always check what the data were used for.</source>
        <extracomment>glossary</extracomment>
        <translation>En aprendizaje automático, los casos usados para ajustar la configuración y elegir entre modelos. En los artículos clínicos, las mismas palabras suelen designar la prueba final. Compruebe siempre para qué se usaron los datos.</translation>
    </message>
    <message>
        <source>Validation set; validation sets; tuning set; tuning data;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Conjunto de validación; conjuntos de validación; conjunto de ajuste; datos de ajuste</translation>
    </message>
    <message>
        <source>Test set</source>
        <extracomment>glossary</extracomment>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Validation cohort</source>
        <extracomment>glossary</extracomment>
        <translation>Cohorte de validación</translation>
    </message>
    <message>
        <source>Test or hold-out set</source>
        <extracomment>glossary</extracomment>
        <translation>Conjunto de prueba o reservado</translation>
    </message>
    <message>
        <source>Cases kept aside to measure the finished model, once. These are the results that matter most. Any choice made on them, even of a threshold, makes the result too good.</source>
        <extracomment>glossary</extracomment>
        <translation>Casos que se apartan para medir el modelo terminado, una sola vez. Estos son los resultados que más importan. Toda elección hecha con ellos, incluso la de un umbral, hace que el resultado sea demasiado bueno.</translation>
    </message>
    <message>
        <source>Test set; test sets; test data; testing set; hold-out set; holdout set; held-out set;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Conjunto de prueba; conjuntos de prueba; datos de prueba; conjunto de test; conjunto reservado</translation>
    </message>
    <message>
        <source>Apparent performance</source>
        <extracomment>glossary</extracomment>
        <translation>Rendimiento aparente</translation>
    </message>
    <message>
        <source>Training performance</source>
        <extracomment>glossary</extracomment>
        <translation>Rendimiento en el entrenamiento</translation>
    </message>
    <message>
        <source>Performance measured on the same patients that the model was built from. It is nearly always flattering.</source>
        <extracomment>glossary</extracomment>
        <translation>El rendimiento medido en los mismos pacientes con los que se construyó el modelo. Casi siempre es demasiado favorable.</translation>
    </message>
    <message>
        <source>Apparent performance;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Rendimiento aparente; desempeño aparente</translation>
    </message>
    <message>
        <source>Optimism</source>
        <extracomment>glossary</extracomment>
        <translation>Optimismo</translation>
    </message>
    <message>
        <source>The amount by which apparent performance overstates performance in new patients from the same population.</source>
        <extracomment>glossary</extracomment>
        <translation>La cantidad en que el rendimiento aparente sobrestima el rendimiento en pacientes nuevos de la misma población.</translation>
    </message>
    <message>
        <source>apparent performance − performance in new patients</source>
        <extracomment>glossary</extracomment>
        <translation>rendimiento aparente − rendimiento en pacientes nuevos</translation>
    </message>
    <message>
        <source>Optimism; optimism-corrected;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Optimismo; corregido por optimismo; corregida por optimismo</translation>
    </message>
    <message>
        <source>Internal validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación interna</translation>
    </message>
    <message>
        <source>Estimating performance in new patients from the same source, by resampling or by a split. It corrects for overfitting but cannot show whether the model works elsewhere.</source>
        <extracomment>glossary</extracomment>
        <translation>Estimar el rendimiento en pacientes nuevos de la misma procedencia, mediante remuestreo o una partición. Corrige el efecto del sobreajuste, pero no puede mostrar si el modelo funciona en otros lugares.</translation>
    </message>
    <message>
        <source>Internal validation; internal testing; internal test;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación interna; validaciones internas; prueba interna; pruebas internas; validado internamente</translation>
    </message>
    <message>
        <source>Random split</source>
        <extracomment>glossary</extracomment>
        <translation>Partición aleatoria</translation>
    </message>
    <message>
        <source>Split-sample validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación por división de la muestra</translation>
    </message>
    <message>
        <source>Train-test split</source>
        <extracomment>glossary</extracomment>
        <translation>Partición en entrenamiento y prueba</translation>
    </message>
    <message>
        <source>Dividing one dataset by chance into training and test parts. It is a form of internal validation. In a small dataset it leaves too few events for either purpose.</source>
        <extracomment>glossary</extracomment>
        <translation>Dividir al azar un conjunto de datos en una parte de entrenamiento y otra de prueba. Es una forma de validación interna. En un conjunto pequeño deja demasiado pocos eventos para ambos fines.</translation>
    </message>
    <message>
        <source>Random split; split-sample; train-test split;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Partición aleatoria; particiones aleatorias; división aleatoria; división de la muestra; partición en entrenamiento y prueba</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>The data are cut into parts called folds, often five or ten. Each fold in turn tests a model trained on the others, and the results are averaged. Every step, including feature selection, must be redone each time.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos se dividen en partes llamadas pliegues, a menudo cinco o diez. Cada pliegue sirve, por turno, para probar un modelo entrenado con los demás, y los resultados se promedian. Todos los pasos, incluida la selección de variables, deben repetirse cada vez.</translation>
    </message>
    <message>
        <source>Cross-validation; cross validation; cross-validated; k-fold; k-fold cross-validation; fold; folds;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación cruzada; validaciones cruzadas; validación cruzada de k pliegues; k pliegues; pliegue; pliegues</translation>
    </message>
    <message>
        <source>Nested cross-validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada anidada</translation>
    </message>
    <message>
        <source>One cross-validation inside another. The inner one tunes the model and the outer one tests it, so no patient helps to choose the model that they are tested on.</source>
        <extracomment>glossary</extracomment>
        <translation>Una validación cruzada dentro de otra. La interior ajusta los hiperparámetros y la exterior prueba el modelo, de modo que ningún paciente ayuda a elegir el modelo que se prueba en él.</translation>
    </message>
    <message>
        <source>Nested cross-validation; nested cross validation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación cruzada anidada</translation>
    </message>
    <message>
        <source>Leave-one-out cross-validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada dejando uno fuera</translation>
    </message>
    <message>
        <source>Cross-validation in which each case in turn is the whole test set. It is used for very small datasets, where any estimate remains imprecise.</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada en la que cada caso es, por turno, todo el conjunto de prueba. Se usa con conjuntos de datos muy pequeños, en los que cualquier estimación sigue siendo imprecisa.</translation>
    </message>
    <message>
        <source>Leave-one-out cross-validation; leave-one-out; LOOCV;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación cruzada dejando uno fuera; dejando uno fuera; dejar uno fuera</translation>
    </message>
    <message>
        <source>Monte Carlo cross-validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada de Monte Carlo</translation>
    </message>
    <message>
        <source>Making many different random splits and averaging the test results, so that no single lucky split decides the answer.</source>
        <extracomment>glossary</extracomment>
        <translation>Hacer muchas particiones aleatorias distintas y promediar los resultados de prueba, para que la respuesta no dependa de una sola partición afortunada.</translation>
    </message>
    <message>
        <source>Monte Carlo cross-validation; repeated random splits;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación cruzada de Monte Carlo; validación cruzada de Montecarlo; particiones aleatorias repetidas</translation>
    </message>
    <message>
        <source>Stratification</source>
        <extracomment>glossary</extracomment>
        <translation>Estratificación</translation>
    </message>
    <message>
        <source>Splitting data so that each part has about the same share of events, or of some rare category. It is unrelated to risk stratification, which sorts patients into levels of risk.</source>
        <extracomment>glossary</extracomment>
        <translation>Dividir los datos de modo que cada parte tenga más o menos la misma proporción de eventos, o de alguna categoría poco frecuente. No guarda relación con la estratificación del riesgo, que clasifica a los pacientes en niveles de riesgo.</translation>
    </message>
    <message>
        <source>Stratification; stratified;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Estratificación; estratificado; estratificada; estratificados; estratificadas</translation>
    </message>
    <message>
        <source>Bootstrapping</source>
        <extracomment>glossary</extracomment>
        <translation>Bootstrap</translation>
    </message>
    <message>
        <source>Drawing many new samples from the data, in which a patient may appear more than once, and repeating the analysis on each. It gives confidence intervals and estimates of optimism. Patients left out of a sample are called out-of-bag.</source>
        <extracomment>glossary</extracomment>
        <translation>Extraer de los datos muchas muestras nuevas, en las que un paciente puede aparecer más de una vez, y repetir el análisis en cada una. Proporciona intervalos de confianza y estimaciones del optimismo. De los pacientes que no entran en una muestra se dice que quedan «fuera de la bolsa» (out-of-bag).</translation>
    </message>
    <message>
        <source>Bootstrapping; bootstrap; bootstrapped; out-of-bag;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Bootstrap; remuestreo bootstrap; remuestreo con reemplazo; fuera de la bolsa; fuera de bolsa</translation>
    </message>
    <message>
        <source>Resampling</source>
        <extracomment>glossary</extracomment>
        <translation>Remuestreo</translation>
    </message>
    <message>
        <source>A word with three uses. It can mean bootstrapping and cross-validation, or rebalancing the classes, or putting an image on a new grid of voxels.</source>
        <extracomment>glossary</extracomment>
        <translation>Una palabra con tres usos. Puede referirse al bootstrap y la validación cruzada, a reequilibrar las clases o a pasar una imagen a una nueva cuadrícula de vóxeles.</translation>
    </message>
    <message>
        <source>Resampling;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Remuestreo; remuestreos</translation>
    </message>
    <message>
        <source>External validation</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Validación externa</translation>
    </message>
    <message>
        <source>Testing the finished model, unchanged, in separately collected patients, usually from another institution. A random part of the original dataset is not external.</source>
        <extracomment>glossary</extracomment>
        <translation>Probar el modelo terminado, sin cambios, en pacientes cuyos datos se recogieron por separado, normalmente en otra institución. Una parte aleatoria del conjunto de datos original no es externa.</translation>
    </message>
    <message>
        <source>External validation; external testing; external test; externally validated;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación externa; validaciones externas; prueba externa; pruebas externas; validado externamente; validados externamente</translation>
    </message>
    <message>
        <source>Temporal validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación temporal</translation>
    </message>
    <message>
        <source>Testing on later patients from the same place. It shows whether the model survives the passage of time. Guidelines differ on whether to call it external.</source>
        <extracomment>glossary</extracomment>
        <translation>Probar el modelo en pacientes posteriores del mismo lugar. Muestra si resiste el paso del tiempo. Las guías discrepan sobre si debe llamarse externa.</translation>
    </message>
    <message>
        <source>Temporal validation;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación temporal; validaciones temporales</translation>
    </message>
    <message>
        <source>Internal-external cross-validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación cruzada interna-externa</translation>
    </message>
    <message>
        <source>Each centre in turn tests a model built on all the others. This uses all the data and shows how much performance varies from place to place.</source>
        <extracomment>glossary</extracomment>
        <translation>Cada centro sirve, por turno, para probar un modelo construido con todos los demás. Así se usan todos los datos y se ve cuánto varía el rendimiento de un lugar a otro.</translation>
    </message>
    <message>
        <source>Internal-external cross-validation; internal-external validation; leave-one-site-out;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación cruzada interna-externa; validación interna-externa; dejando un centro fuera</translation>
    </message>
    <message>
        <source>Prospective validation</source>
        <extracomment>glossary</extracomment>
        <translation>Validación prospectiva</translation>
    </message>
    <message>
        <source>Running the fixed model on new patients as they present. In a silent run, clinicians do not see its output. Showing that it improves care takes a further, comparative study.</source>
        <extracomment>glossary</extracomment>
        <translation>Aplicar el modelo, ya fijo, a pacientes nuevos a medida que acuden. En modo silencioso, los clínicos no ven su resultado. Demostrar que mejora la atención exige otro estudio, comparativo.</translation>
    </message>
    <message>
        <source>Prospective validation; prospective testing; silent run; silent trial;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Validación prospectiva; prueba prospectiva; pruebas prospectivas; modo silencioso; ensayo silencioso</translation>
    </message>
    <message>
        <source>Generalisability</source>
        <extracomment>glossary</extracomment>
        <translation>Generalizabilidad</translation>
    </message>
    <message>
        <source>How well a model&apos;s performance carries over to other patients, places and times.</source>
        <extracomment>glossary</extracomment>
        <translation>En qué medida el rendimiento de un modelo se mantiene en otros pacientes, lugares y momentos.</translation>
    </message>
    <message>
        <source>Generalisability; generalizability; generalise; generalises; transportability;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Generalizabilidad; capacidad de generalización; generalización; generalizable; generalizables; transportabilidad</translation>
    </message>
    <message>
        <source>Sensitivity analysis</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Análisis de sensibilidad</translation>
    </message>
    <message>
        <source>Robustness check</source>
        <extracomment>glossary</extracomment>
        <translation>Comprobación de robustez</translation>
    </message>
    <message>
        <source>Repeating an analysis with different assumptions to see whether the result holds. An ablation study does so by removing one part of the model at a time. Neither has to do with the sensitivity of a test.</source>
        <extracomment>glossary</extracomment>
        <translation>Repetir un análisis con otros supuestos para ver si el resultado se mantiene. Un estudio de ablación lo hace quitando una parte del modelo cada vez. Ninguno de los dos tiene que ver con la sensibilidad de una prueba.</translation>
    </message>
    <message>
        <source>Sensitivity analysis; sensitivity analyses; ablation study;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Análisis de sensibilidad; estudio de ablación; estudios de ablación</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <extracomment>glossary</extracomment>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>2 × 2 table</source>
        <extracomment>glossary</extracomment>
        <translation>Tabla 2 × 2</translation>
    </message>
    <message>
        <source>A table of predicted against true classes. With two classes it counts true positives (TP), false positives (FP), false negatives (FN) and true negatives (TN). Check the headings, since papers put the truth in either rows or columns.</source>
        <extracomment>glossary</extracomment>
        <translation>Una tabla de las clases predichas frente a las reales. Con dos clases, cuenta los verdaderos positivos (VP), los falsos positivos (FP), los falsos negativos (FN) y los verdaderos negativos (VN). Compruebe los encabezados: unos artículos ponen la clase real en las filas y otros en las columnas.</translation>
    </message>
    <message>
        <source>Confusion matrix; confusion matrices; two-by-two table; 2×2 table;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Matriz de confusión; matrices de confusión; tabla de dos por dos; tabla 2×2; tabla 2 × 2; tabla de 2 × 2; tablas 2 × 2</translation>
    </message>
    <message>
        <source>False positive</source>
        <extracomment>glossary</extracomment>
        <translation>Falso positivo</translation>
    </message>
    <message>
        <source>A false alarm: the model says that the condition is present when it is not.</source>
        <extracomment>glossary</extracomment>
        <translation>Una falsa alarma: el modelo dice que la enfermedad está presente cuando no lo está.</translation>
    </message>
    <message>
        <source>False positive; false positives; FP;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Falso positivo; falsos positivos; FP</translation>
    </message>
    <message>
        <source>False negative</source>
        <extracomment>glossary</extracomment>
        <translation>Falso negativo</translation>
    </message>
    <message>
        <source>A miss: the model says that the condition is absent when it is present.</source>
        <extracomment>glossary</extracomment>
        <translation>Un caso no detectado: el modelo dice que la enfermedad está ausente cuando está presente.</translation>
    </message>
    <message>
        <source>False negative; false negatives; FN;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Falso negativo; falsos negativos; FN</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>glossary</extracomment>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <extracomment>glossary</extracomment>
        <translation>Punto de corte</translation>
    </message>
    <message>
        <source>Decision threshold or operating point</source>
        <extracomment>glossary</extracomment>
        <translation>Umbral de decisión o punto de operación</translation>
    </message>
    <message>
        <source>The predicted risk or score above which a result is called positive. Lowering it finds more cases and raises more false alarms. The usual software default of 50% is seldom right for a clinical decision.</source>
        <extracomment>glossary</extracomment>
        <translation>El riesgo predicho o la puntuación por encima de los cuales un resultado se considera positivo. Al bajarlo se detectan más casos y hay más falsas alarmas. El 50 % que los programas suelen usar por defecto rara vez es adecuado para una decisión clínica.</translation>
    </message>
    <message>
        <source>Threshold; thresholds; operating point;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Umbral; umbrales; punto de operación; puntos de operación</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <extracomment>glossary</extracomment>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>Base rate</source>
        <extracomment>glossary</extracomment>
        <translation>Tasa base</translation>
    </message>
    <message>
        <source>The share of patients who have the condition. Predictive values, accuracy and the F1 score all change with it.</source>
        <extracomment>glossary</extracomment>
        <translation>La proporción de pacientes que tienen la enfermedad. Los valores predictivos, la exactitud y la métrica F1 cambian con ella.</translation>
    </message>
    <message>
        <source>(TP + FN) ÷ all patients</source>
        <extracomment>glossary</extracomment>
        <translation>(VP + FN) ÷ todos los pacientes</translation>
    </message>
    <message>
        <source>Prevalence; base rate;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Prevalencia; prevalencias; tasa base</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <extracomment>glossary</extracomment>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Recall or true positive rate</source>
        <extracomment>glossary</extracomment>
        <translation>Exhaustividad (recall) o tasa de verdaderos positivos</translation>
    </message>
    <message>
        <source>Of the patients who have the condition, the share that the model finds. It must be high for a model used to rule out disease.</source>
        <extracomment>glossary</extracomment>
        <translation>De los pacientes que tienen la enfermedad, la proporción que el modelo detecta. Debe ser alta si el modelo se usa para descartar la enfermedad.</translation>
    </message>
    <message>
        <source>TP ÷ (TP + FN)</source>
        <extracomment>glossary</extracomment>
        <translation>VP ÷ (VP + FN)</translation>
    </message>
    <message>
        <source>Sensitivity; true positive rate;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sensibilidad; sensibilidades; tasa de verdaderos positivos</translation>
    </message>
    <message>
        <source>Recall</source>
        <extracomment>glossary</extracomment>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Of the cases that truly belong to a class, the share assigned to it. With several classes, each has its own recall. For the positive class of a yes/no outcome, it is sensitivity.</source>
        <extracomment>glossary</extracomment>
        <translation>De los casos que realmente pertenecen a una clase, la proporción que se le asigna. Con varias clases, cada una tiene su exhaustividad. Para la clase positiva de un desenlace de tipo sí/no, es la sensibilidad.</translation>
    </message>
    <message>
        <source>Recall;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Specificity</source>
        <extracomment>glossary</extracomment>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>True negative rate</source>
        <extracomment>glossary</extracomment>
        <translation>Tasa de verdaderos negativos</translation>
    </message>
    <message>
        <source>Of the patients who do not have the condition, the share that the model correctly calls negative.</source>
        <extracomment>glossary</extracomment>
        <translation>De los pacientes que no tienen la enfermedad, la proporción que el modelo clasifica correctamente como negativos.</translation>
    </message>
    <message>
        <source>TN ÷ (TN + FP)</source>
        <extracomment>glossary</extracomment>
        <translation>VN ÷ (VN + FP)</translation>
    </message>
    <message>
        <source>Specificity; true negative rate;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Especificidad; especificidades; tasa de verdaderos negativos</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <extracomment>glossary</extracomment>
        <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <extracomment>glossary</extracomment>
        <translation>1 − especificidad</translation>
    </message>
    <message>
        <source>Of the patients who do not have the condition, the share wrongly called positive. It is not the share of positive results that are wrong.</source>
        <extracomment>glossary</extracomment>
        <translation>De los pacientes que no tienen la enfermedad, la proporción clasificada erróneamente como positiva. No es la proporción de resultados positivos que son erróneos.</translation>
    </message>
    <message>
        <source>FP ÷ (FP + TN)</source>
        <extracomment>glossary</extracomment>
        <translation>FP ÷ (FP + VN)</translation>
    </message>
    <message>
        <source>False positive rate; false-positive rate; FPR;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Tasa de falsos positivos; tasas de falsos positivos; TFP</translation>
    </message>
    <message>
        <source>Positive predictive value</source>
        <extracomment>glossary</extracomment>
        <translation>Valor predictivo positivo</translation>
    </message>
    <message>
        <source>Precision</source>
        <extracomment>glossary</extracomment>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Of the patients called positive, the share who have the condition. Like the negative predictive value, it depends on prevalence: it falls steeply when the condition is rare.</source>
        <extracomment>glossary</extracomment>
        <translation>De los pacientes clasificados como positivos, la proporción que tiene la enfermedad. Como el valor predictivo negativo, depende de la prevalencia: cae mucho cuando la enfermedad es poco frecuente.</translation>
    </message>
    <message>
        <source>TP ÷ (TP + FP)</source>
        <extracomment>glossary</extracomment>
        <translation>VP ÷ (VP + FP)</translation>
    </message>
    <message>
        <source>Positive predictive value; PPV; predictive value; predictive values;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Valor predictivo positivo; valores predictivos positivos; VPP; valor predictivo; valores predictivos</translation>
    </message>
    <message>
        <source>In machine learning, the share of cases assigned to a class that truly belong to it. In statistics, the word means something else: how narrow a confidence interval is.</source>
        <extracomment>glossary</extracomment>
        <translation>En aprendizaje automático, la proporción de los casos asignados a una clase que realmente pertenecen a ella. En estadística, la palabra significa otra cosa: lo estrecho que es un intervalo de confianza.</translation>
    </message>
    <message>
        <source>Precision;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Negative predictive value</source>
        <extracomment>glossary</extracomment>
        <translation>Valor predictivo negativo</translation>
    </message>
    <message>
        <source>Of the patients called negative, the share who are free of the condition. When the condition is rare, it is high even for a useless model.</source>
        <extracomment>glossary</extracomment>
        <translation>De los pacientes clasificados como negativos, la proporción que no tiene la enfermedad. Cuando la enfermedad es poco frecuente, es alto incluso con un modelo inútil.</translation>
    </message>
    <message>
        <source>TN ÷ (TN + FN)</source>
        <extracomment>glossary</extracomment>
        <translation>VN ÷ (VN + FN)</translation>
    </message>
    <message>
        <source>Negative predictive value; NPV;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Valor predictivo negativo; valores predictivos negativos; VPN</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>glossary</extracomment>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>The share of all predictions that are right. It depends on prevalence: if 2% of patients have the condition, always saying no is 98% accurate. The word is also used loosely for performance in general.</source>
        <extracomment>glossary</extracomment>
        <translation>La proporción de todas las predicciones que son correctas. Depende de la prevalencia: si el 2 % de los pacientes tiene la enfermedad, decir siempre que no da una exactitud del 98 %. La palabra también se usa, en sentido laxo, para el rendimiento en general.</translation>
    </message>
    <message>
        <source>(TP + TN) ÷ all patients</source>
        <extracomment>glossary</extracomment>
        <translation>(VP + VN) ÷ todos los pacientes</translation>
    </message>
    <message>
        <source>Accuracy;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <extracomment>glossary</extracomment>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>The average of sensitivity and specificity. Always giving the same answer scores 50%, however rare the condition.</source>
        <extracomment>glossary</extracomment>
        <translation>El promedio de la sensibilidad y la especificidad. Dar siempre la misma respuesta obtiene un 50 %, por rara que sea la enfermedad.</translation>
    </message>
    <message>
        <source>(sensitivity + specificity) ÷ 2</source>
        <extracomment>glossary</extracomment>
        <translation>(sensibilidad + especificidad) ÷ 2</translation>
    </message>
    <message>
        <source>Balanced accuracy;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Exactitud equilibrada; exactitud balanceada</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <extracomment>glossary</extracomment>
        <translation>Cociente de probabilidad</translation>
    </message>
    <message>
        <source>The factor by which a result multiplies the odds of the condition. A ratio of 1 tells you nothing. Unlike predictive values, it is not tied to prevalence, although it can change with the mix of patients.</source>
        <extracomment>glossary</extracomment>
        <translation>El factor por el que un resultado multiplica la odds de la enfermedad. Un cociente de 1 no aporta información. A diferencia de los valores predictivos, no está ligado a la prevalencia, aunque puede cambiar con el tipo de pacientes.</translation>
    </message>
    <message>
        <source>Likelihood ratio; likelihood ratios;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Cociente de probabilidad; cocientes de probabilidad; cociente de probabilidades; razón de verosimilitud; razones de verosimilitud</translation>
    </message>
    <message>
        <source>Positive likelihood ratio</source>
        <extracomment>glossary</extracomment>
        <translation>Cociente de probabilidad positivo</translation>
    </message>
    <message>
        <source>How many times more often a positive result occurs in patients with the condition than in those without. Larger is better, and above about 10 is strong evidence.</source>
        <extracomment>glossary</extracomment>
        <translation>Cuántas veces más frecuente es un resultado positivo en los pacientes con la enfermedad que en los que no la tienen. Cuanto mayor, mejor; por encima de 10, aproximadamente, es una evidencia sólida.</translation>
    </message>
    <message>
        <source>sensitivity ÷ (1 − specificity)</source>
        <extracomment>glossary</extracomment>
        <translation>sensibilidad ÷ (1 − especificidad)</translation>
    </message>
    <message>
        <source>Positive likelihood ratio; LR+;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Cociente de probabilidad positivo; cocientes de probabilidad positivos; razón de verosimilitud positiva; CP+; RV+</translation>
    </message>
    <message>
        <source>Negative likelihood ratio</source>
        <extracomment>glossary</extracomment>
        <translation>Cociente de probabilidad negativo</translation>
    </message>
    <message>
        <source>How often a negative result occurs in patients with the condition, relative to those without. Smaller is better, and below about 0.1 is strong evidence.</source>
        <extracomment>glossary</extracomment>
        <translation>La frecuencia de un resultado negativo en los pacientes con la enfermedad, respecto a los que no la tienen. Cuanto menor, mejor; por debajo de 0,1, aproximadamente, es una evidencia sólida.</translation>
    </message>
    <message>
        <source>(1 − sensitivity) ÷ specificity</source>
        <extracomment>glossary</extracomment>
        <translation>(1 − sensibilidad) ÷ especificidad</translation>
    </message>
    <message>
        <source>Negative likelihood ratio; LR−;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Cociente de probabilidad negativo; cocientes de probabilidad negativos; razón de verosimilitud negativa; CP−; RV−</translation>
    </message>
    <message>
        <source>F1 score</source>
        <extracomment>glossary</extracomment>
        <translation>Métrica F1</translation>
    </message>
    <message>
        <source>A blend of sensitivity and positive predictive value (their harmonic mean), which ignores true negatives. It depends on prevalence. With sensitivity and specificity of 90%, it is 0.90 at a prevalence of 50%, 0.64 at 10% and 0.15 at 1%.</source>
        <extracomment>glossary</extracomment>
        <translation>Una combinación de la sensibilidad y el valor predictivo positivo (su media armónica), que ignora los verdaderos negativos. Depende de la prevalencia. Con una sensibilidad y una especificidad del 90 %, vale 0,90 con una prevalencia del 50 %, 0,64 con una del 10 % y 0,15 con una del 1 %.</translation>
    </message>
    <message>
        <source>2TP ÷ (2TP + FP + FN)</source>
        <extracomment>glossary</extracomment>
        <translation>2VP ÷ (2VP + FP + FN)</translation>
    </message>
    <message>
        <source>F1 score; F1; F1-score; F-score;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Métrica F1; puntuación F1; valor F1; medida F1; F1</translation>
    </message>
    <message>
        <source>Discrimination</source>
        <extracomment>glossary</extracomment>
        <translation>Discriminación</translation>
    </message>
    <message>
        <source>How well a model gives higher risks to patients with the outcome than to those without. It says nothing about whether the risks themselves are right.</source>
        <extracomment>glossary</extracomment>
        <translation>En qué medida un modelo asigna riesgos más altos a los pacientes con el desenlace que a los que no lo presentan. No dice nada sobre si los riesgos en sí son correctos.</translation>
    </message>
    <message>
        <source>Discrimination;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Discriminación; capacidad discriminativa; capacidad de discriminación</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <extracomment>glossary</extracomment>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>A plot of sensitivity against the false positive rate at every threshold. Points on the diagonal carry no information, since their likelihood ratio is 1. Where a miss is costly, prefer the curve with the best specificity at high sensitivity.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico de la sensibilidad frente a la tasa de falsos positivos en cada umbral. Los puntos de la diagonal no aportan información, pues su cociente de probabilidad es 1. Cuando no detectar un caso tiene graves consecuencias, prefiera la curva con mejor especificidad a una sensibilidad alta.</translation>
    </message>
    <message>
        <source>ROC curve; ROC; ROC curves; receiver operating characteristic;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Curva ROC; curvas ROC; ROC; característica operativa del receptor</translation>
    </message>
    <message>
        <source>AUC</source>
        <extracomment>glossary</extracomment>
        <translation>AUC</translation>
    </message>
    <message>
        <source>C statistic</source>
        <extracomment>glossary</extracomment>
        <translation>Estadístico C</translation>
    </message>
    <message>
        <source>AUROC</source>
        <extracomment>glossary</extracomment>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>The area under the ROC curve: the chance that a patient with the outcome gets a higher score than one without. Guessing gives 0.5 and perfect ranking gives 1. It does not show calibration, or performance at the threshold you would use.</source>
        <extracomment>glossary</extracomment>
        <translation>El área bajo la curva ROC: la probabilidad de que un paciente con el desenlace reciba una puntuación más alta que uno sin él. El azar da 0,5 y una ordenación perfecta da 1. No muestra la calibración ni el rendimiento en el umbral que usted usaría.</translation>
    </message>
    <message>
        <source>AUC; AUCs; AUROC; area under the curve; area under the ROC curve;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>AUC; área bajo la curva; áreas bajo la curva; área bajo la curva ROC; ABC-ROC</translation>
    </message>
    <message>
        <source>The share of pairs of patients that a model ranks in the right order. For a yes/no outcome it equals the AUC. Versions for survival data allow for censoring.</source>
        <extracomment>glossary</extracomment>
        <translation>La proporción de pares de pacientes que un modelo ordena correctamente. Para un desenlace de tipo sí/no, equivale al AUC. Las versiones para datos de supervivencia tienen en cuenta la censura.</translation>
    </message>
    <message>
        <source>C statistic; c-statistic; c-index; concordance index;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Estadístico C; estadísticos C; índice C; índice C de Harrell</translation>
    </message>
    <message>
        <source>Precision-recall curve</source>
        <extracomment>glossary</extracomment>
        <translation>Curva de precisión-exhaustividad</translation>
    </message>
    <message>
        <source>Plot of positive predictive value against sensitivity</source>
        <extracomment>glossary</extracomment>
        <translation>Gráfico del valor predictivo positivo frente a la sensibilidad</translation>
    </message>
    <message>
        <source>A plot of precision against recall at every threshold. A useless model scores about the prevalence, so curves from populations with different prevalence cannot be compared directly.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico de la precisión frente a la exhaustividad en cada umbral. Un modelo inútil obtiene un valor cercano a la prevalencia, por lo que las curvas de poblaciones con distinta prevalencia no pueden compararse directamente.</translation>
    </message>
    <message>
        <source>Precision-recall curve; precision-recall curves; AUPRC; average precision;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Curva de precisión-exhaustividad; curvas de precisión-exhaustividad; curva precisión-exhaustividad; curva de precisión-sensibilidad; precisión media; precisión promedio</translation>
    </message>
    <message>
        <source>Calibration or reliability</source>
        <extracomment>glossary</extracomment>
        <translation>Calibración o fiabilidad</translation>
    </message>
    <message>
        <source>Agreement between predicted and observed risk. Of 100 patients given a risk of 20%, about 20 should have the event. It often worsens in a new setting, even when discrimination holds.</source>
        <extracomment>glossary</extracomment>
        <translation>La concordancia entre el riesgo predicho y el observado. De 100 pacientes a los que se asigna un riesgo del 20 %, unos 20 deberían presentar el evento. A menudo empeora en un entorno nuevo, aunque se mantenga la discriminación.</translation>
    </message>
    <message>
        <source>Calibration; calibrated; miscalibrated; miscalibration;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Calibración; calibrado; calibrada; calibrados; calibradas; descalibrado; descalibración</translation>
    </message>
    <message>
        <source>Calibration plot</source>
        <extracomment>glossary</extracomment>
        <translation>Gráfico de calibración</translation>
    </message>
    <message>
        <source>Reliability diagram</source>
        <extracomment>glossary</extracomment>
        <translation>Diagrama de fiabilidad</translation>
    </message>
    <message>
        <source>A graph of observed against predicted risk, ideally with a smoothed curve. Points above the diagonal mean that risk is underestimated. Look hardest at the risks where decisions are made.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico del riesgo observado frente al predicho, idealmente con una curva suavizada. Los puntos por encima de la diagonal indican que se subestima el riesgo. Fíjese sobre todo en los riesgos en los que se toman decisiones.</translation>
    </message>
    <message>
        <source>Calibration plot; calibration plots; calibration curve; calibration curves; reliability diagram;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Gráfico de calibración; gráficos de calibración; gráfica de calibración; curva de calibración; curvas de calibración; diagrama de fiabilidad</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <extracomment>glossary</extracomment>
        <translation>Pendiente de calibración</translation>
    </message>
    <message>
        <source>The slope should be 1; a lower value means that predictions are too extreme, as after overfitting. The intercept should be 0; a positive value means that risks are too low on average.</source>
        <extracomment>glossary</extracomment>
        <translation>La pendiente debería ser 1; un valor menor indica que las predicciones son demasiado extremas, como ocurre tras un sobreajuste. El intercepto debería ser 0; un valor positivo indica que los riesgos son, en promedio, demasiado bajos.</translation>
    </message>
    <message>
        <source>Calibration slope; calibration intercept; calibration-in-the-large; slope and intercept;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Pendiente de calibración; pendientes de calibración; intercepto de calibración; calibración global; pendiente e intercepto; pendiente y el intercepto; pendiente y ordenada en el origen</translation>
    </message>
    <message>
        <source>Hosmer-Lemeshow test</source>
        <extracomment>glossary</extracomment>
        <translation>Prueba de Hosmer-Lemeshow</translation>
    </message>
    <message>
        <source>A test of calibration that gives only a p value. It misses real faults in small samples and flags trivial ones in large samples. It cannot replace a calibration plot.</source>
        <extracomment>glossary</extracomment>
        <translation>Una prueba de calibración que solo da un valor p. Pasa por alto defectos reales en muestras pequeñas y señala otros triviales en muestras grandes. No puede sustituir a un gráfico de calibración.</translation>
    </message>
    <message>
        <source>Hosmer-Lemeshow test; Hosmer-Lemeshow;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Prueba de Hosmer-Lemeshow; test de Hosmer-Lemeshow; Hosmer-Lemeshow</translation>
    </message>
    <message>
        <source>Brier score</source>
        <extracomment>glossary</extracomment>
        <translation>Puntuación de Brier</translation>
    </message>
    <message>
        <source>The average squared gap between predicted risk and what happened, so lower is better. It mixes discrimination with calibration and depends on prevalence. Brier skill is the proportional improvement over a baseline model.</source>
        <extracomment>glossary</extracomment>
        <translation>La media del cuadrado de la diferencia entre el riesgo predicho y lo que ocurrió; cuanto menor, mejor. Mezcla discriminación y calibración, y depende de la prevalencia. El índice de habilidad de Brier es la mejora proporcional respecto a un modelo de referencia.</translation>
    </message>
    <message>
        <source>mean of (predicted risk − outcome)², with the outcome as 0 or 1</source>
        <extracomment>glossary</extracomment>
        <translation>media de (riesgo predicho − desenlace)², con el desenlace como 0 o 1</translation>
    </message>
    <message>
        <source>Brier score; Brier scores; Brier skill;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Puntuación de Brier; puntuaciones de Brier; métrica de Brier; índice de Brier; puntaje de Brier; habilidad de Brier</translation>
    </message>
    <message>
        <source>Log loss</source>
        <extracomment>glossary</extracomment>
        <translation>Pérdida logarítmica</translation>
    </message>
    <message>
        <source>Negative log-likelihood, averaged over patients</source>
        <extracomment>glossary</extracomment>
        <translation>Log-verosimilitud negativa, promediada entre los pacientes</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>glossary</extracomment>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>A measure of error in predicted probabilities that punishes confident mistakes most heavily. Lower is better.</source>
        <extracomment>glossary</extracomment>
        <translation>Una medida del error de las probabilidades predichas que penaliza sobre todo los errores cometidos con mucha seguridad. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Log loss; log-loss; cross-entropy; log-likelihood;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Pérdida logarítmica; entropía cruzada; log-verosimilitud; logaritmo de la verosimilitud</translation>
    </message>
    <message>
        <source>R-squared</source>
        <extracomment>glossary</extracomment>
        <translation>R cuadrado</translation>
    </message>
    <message>
        <source>The share of the variation in an outcome that a model accounts for. Versions for yes/no outcomes, such as Nagelkerke&apos;s, are often low even for useful models.</source>
        <extracomment>glossary</extracomment>
        <translation>La proporción de la variación de un desenlace que explica un modelo. Las versiones para desenlaces de tipo sí/no, como la de Nagelkerke, suelen ser bajas incluso en modelos útiles.</translation>
    </message>
    <message>
        <source>R-squared; R²; Nagelkerke;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>R cuadrado; R²; coeficiente de determinación; Nagelkerke</translation>
    </message>
    <message>
        <source>RMSE</source>
        <extracomment>glossary</extracomment>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Root mean square error: the typical size of the error in a predicted number, in the outcome&apos;s own units. It gives more weight to large errors than the mean absolute error does.</source>
        <extracomment>glossary</extracomment>
        <translation>Raíz del error cuadrático medio: el tamaño típico del error de un número predicho, en las unidades del propio desenlace. Da más peso a los errores grandes que el error absoluto medio.</translation>
    </message>
    <message>
        <source>square root of the mean of (predicted − observed)²</source>
        <extracomment>glossary</extracomment>
        <translation>raíz cuadrada de la media de (predicho − observado)²</translation>
    </message>
    <message>
        <source>RMSE; root mean square error; root mean squared error; mean absolute error; MAE;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>RMSE; raíz del error cuadrático medio; RECM; error absoluto medio</translation>
    </message>
    <message>
        <source>Net benefit</source>
        <extracomment>glossary</extracomment>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>True positives minus a penalty for false positives, per patient. The threshold t sets the penalty: at 10%, nine false alarms cancel one case found. A decision curve plots it across thresholds, beside treating everyone and treating no one.</source>
        <extracomment>glossary</extracomment>
        <translation>Los verdaderos positivos menos una penalización por los falsos positivos, por paciente. El umbral t fija la penalización: con un 10 %, nueve falsas alarmas anulan un caso detectado. Una curva de decisión lo representa en distintos umbrales, junto a las opciones de tratar a todos y de no tratar a nadie.</translation>
    </message>
    <message>
        <source>TP ÷ n − (FP ÷ n) × t ÷ (1 − t)</source>
        <extracomment>glossary</extracomment>
        <translation>VP ÷ n − (FP ÷ n) × t ÷ (1 − t)</translation>
    </message>
    <message>
        <source>Net benefit; decision curve; decision curves; decision curve analysis; decision-curve analysis;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Beneficio neto; curva de decisión; curvas de decisión; análisis de curvas de decisión; análisis de la curva de decisión</translation>
    </message>
    <message>
        <source>Net reclassification improvement</source>
        <extracomment>glossary</extracomment>
        <translation>Mejora neta de la reclasificación</translation>
    </message>
    <message>
        <source>A summary of how often a new model moves patients to a more fitting risk category than the old one did. The integrated discrimination improvement uses average changes in risk instead. Both should be given separately for patients with and without the event.</source>
        <extracomment>glossary</extracomment>
        <translation>Resume con qué frecuencia un modelo nuevo sitúa a los pacientes en una categoría de riesgo más adecuada que el anterior. La mejora integrada de la discriminación usa, en su lugar, los cambios medios del riesgo. Ambas deberían darse por separado para los pacientes con y sin el evento.</translation>
    </message>
    <message>
        <source>Net reclassification improvement; net reclassification; NRI; integrated discrimination improvement; IDI;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Mejora neta de la reclasificación; mejora neta de reclasificación; índice de reclasificación neta; reclasificación neta; mejora integrada de la discriminación; mejora de la discriminación integrada</translation>
    </message>
    <message>
        <source>Risk assessment plot</source>
        <extracomment>glossary</extracomment>
        <translation>Gráfico de evaluación del riesgo</translation>
    </message>
    <message>
        <source>A plot of sensitivity and the false positive rate against the risk threshold, for an old and a new model. It shows whether the change helps patients with the event, those without, or both.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico de la sensibilidad y la tasa de falsos positivos frente al umbral de riesgo, para un modelo antiguo y uno nuevo. Muestra si el cambio beneficia a los pacientes con el evento, a los que no lo presentan o a ambos.</translation>
    </message>
    <message>
        <source>Risk assessment plot; risk assessment plots;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Gráfico de evaluación del riesgo; gráficos de evaluación del riesgo</translation>
    </message>
    <message>
        <source>Confidence interval</source>
        <extracomment>glossary</extracomment>
        <translation>Intervalo de confianza</translation>
    </message>
    <message>
        <source>The range of true values that are reasonably compatible with the data. Read both ends, and ask whether you could accept the worse one. It reflects chance only, not bias.</source>
        <extracomment>glossary</extracomment>
        <translation>El rango de valores verdaderos razonablemente compatibles con los datos. Lea ambos extremos y pregúntese si podría aceptar el peor. Refleja solo el azar, no el sesgo.</translation>
    </message>
    <message>
        <source>Confidence interval; confidence intervals;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Intervalo de confianza; intervalos de confianza; IC del 95</translation>
    </message>
    <message>
        <source>DeLong test</source>
        <extracomment>glossary</extracomment>
        <translation>Prueba de DeLong</translation>
    </message>
    <message>
        <source>A test of the difference between two AUCs measured in the same patients.</source>
        <extracomment>glossary</extracomment>
        <translation>Una prueba de la diferencia entre dos AUC medidos en los mismos pacientes.</translation>
    </message>
    <message>
        <source>DeLong test; DeLong;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Prueba de DeLong; test de DeLong; DeLong</translation>
    </message>
    <message>
        <source>Dice score</source>
        <extracomment>glossary</extracomment>
        <translation>Coeficiente de Dice</translation>
    </message>
    <message>
        <source>The overlap between two outlines, from 0 for none to 1 for identical. Large structures score well more easily than small ones.</source>
        <extracomment>glossary</extracomment>
        <translation>El solapamiento entre dos contornos, desde 0 (ninguno) hasta 1 (idénticos). Es más fácil obtener un buen valor con estructuras grandes que con pequeñas.</translation>
    </message>
    <message>
        <source>2 × overlap ÷ (size of first outline + size of second)</source>
        <extracomment>glossary</extracomment>
        <translation>2 × solapamiento ÷ (tamaño del primer contorno + tamaño del segundo)</translation>
    </message>
    <message>
        <source>Dice score; Dice coefficient; Dice similarity coefficient;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Coeficiente de Dice; coeficientes de Dice; índice de Dice; métrica de Dice; puntuación de Dice; coeficiente de similitud de Dice</translation>
    </message>
    <message>
        <source>Hausdorff distance</source>
        <extracomment>glossary</extracomment>
        <translation>Distancia de Hausdorff</translation>
    </message>
    <message>
        <source>The largest gap between the borders of two outlines. It reveals a local error that a good Dice score can hide.</source>
        <extracomment>glossary</extracomment>
        <translation>La mayor separación entre los bordes de dos contornos. Revela un error local que un buen coeficiente de Dice puede ocultar.</translation>
    </message>
    <message>
        <source>Hausdorff distance;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Distancia de Hausdorff; distancias de Hausdorff</translation>
    </message>
    <message>
        <source>Bland-Altman plot</source>
        <extracomment>glossary</extracomment>
        <translation>Gráfico de Bland-Altman</translation>
    </message>
    <message>
        <source>A plot of the difference between two measurements against their average. It shows any steady offset, and the limits within which about 95% of differences fall.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico de la diferencia entre dos mediciones frente a su promedio. Muestra cualquier desviación constante y los límites entre los que queda alrededor del 95 % de las diferencias.</translation>
    </message>
    <message>
        <source>Bland-Altman plot; Bland-Altman; limits of agreement;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Gráfico de Bland-Altman; gráficos de Bland-Altman; Bland-Altman; límites de concordancia; límites de acuerdo</translation>
    </message>
    <message>
        <source>Intraclass correlation coefficient</source>
        <extracomment>glossary</extracomment>
        <translation>Coeficiente de correlación intraclase</translation>
    </message>
    <message>
        <source>A measure of agreement between repeated measurements or readers, where 1 is perfect. It looks better when the patients differ widely from each other.</source>
        <extracomment>glossary</extracomment>
        <translation>Una medida de concordancia entre mediciones repetidas o entre observadores, en la que 1 es perfecta. Parece mejor cuando los pacientes difieren mucho entre sí.</translation>
    </message>
    <message>
        <source>Intraclass correlation coefficient; intraclass correlation; ICC;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Coeficiente de correlación intraclase; coeficientes de correlación intraclase; correlación intraclase; CCI</translation>
    </message>
    <message>
        <source>Kappa</source>
        <extracomment>glossary</extracomment>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>A measure of agreement on categories beyond what chance would give, where 0 is chance and 1 is perfect. It can be low despite high agreement when one category is rare.</source>
        <extracomment>glossary</extracomment>
        <translation>Una medida de la concordancia en categorías más allá de la esperable por azar, en la que 0 es el azar y 1 es perfecta. Puede ser baja pese a una concordancia alta cuando una categoría es poco frecuente.</translation>
    </message>
    <message>
        <source>Kappa;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Kappa; índice kappa; coeficiente kappa</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>In clinical research, a systematic error that a larger sample would not cure. In machine learning, it can also mean unfairness to a group, the error of too simple a model, or a constant term in a network.</source>
        <extracomment>glossary</extracomment>
        <translation>En investigación clínica, un error sistemático que no se corregiría con una muestra mayor. En aprendizaje automático puede significar también un trato injusto a un grupo, el error de un modelo demasiado simple o un término constante de una red.</translation>
    </message>
    <message>
        <source>Bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo; sesgos</translation>
    </message>
    <message>
        <source>Risk of bias</source>
        <extracomment>glossary</extracomment>
        <translation>Riesgo de sesgo</translation>
    </message>
    <message>
        <source>The chance that a study&apos;s design or analysis has distorted its estimate of performance. It is a judgement about methods, not about the authors&apos; honesty.</source>
        <extracomment>glossary</extracomment>
        <translation>La posibilidad de que el diseño o el análisis de un estudio haya distorsionado su estimación del rendimiento. Es un juicio sobre los métodos, no sobre la honestidad de los autores.</translation>
    </message>
    <message>
        <source>Risk of bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Riesgo de sesgo; riesgos de sesgo</translation>
    </message>
    <message>
        <source>Applicability</source>
        <extracomment>glossary</extracomment>
        <translation>Aplicabilidad</translation>
    </message>
    <message>
        <source>Whether a study&apos;s patients, predictors and outcome match the question that you are asking. A sound study can still be about the wrong patients.</source>
        <extracomment>glossary</extracomment>
        <translation>Si los pacientes, los predictores y el desenlace de un estudio se corresponden con la pregunta que usted se plantea. Un estudio sólido puede, aun así, tratar de pacientes que no son los que interesan.</translation>
    </message>
    <message>
        <source>Applicability;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aplicabilidad</translation>
    </message>
    <message>
        <source>Data leakage</source>
        <extracomment>glossary</extracomment>
        <translation>Fuga de datos</translation>
    </message>
    <message>
        <source>Information reaches the model that it would not have in real use. The study&apos;s results are then better than anything that could be achieved in practice.</source>
        <extracomment>glossary</extracomment>
        <translation>Al modelo le llega información que no tendría en el uso real. Los resultados del estudio son entonces mejores que los que podrían lograrse en la práctica.</translation>
    </message>
    <message>
        <source>Data leakage; leakage; information leakage;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Fuga de datos; fugas de datos; fuga de información; fugas de información</translation>
    </message>
    <message>
        <source>Outcome leakage</source>
        <extracomment>glossary</extracomment>
        <translation>Fuga del desenlace</translation>
    </message>
    <message>
        <source>Target or label leakage</source>
        <extracomment>glossary</extracomment>
        <translation>Fuga del objetivo o de la etiqueta</translation>
    </message>
    <message>
        <source>An input gives away the answer, often because it was recorded after the event. Using discharge drugs to predict the admission diagnosis is an example.</source>
        <extracomment>glossary</extracomment>
        <translation>Una entrada delata la respuesta, a menudo porque se registró después del evento. Un ejemplo es usar la medicación al alta para predecir el diagnóstico de ingreso.</translation>
    </message>
    <message>
        <source>Outcome leakage; target leakage; label leakage;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Fuga del desenlace; fuga de desenlace; fugas del desenlace; fuga del objetivo; fuga de la etiqueta; fuga de etiquetas</translation>
    </message>
    <message>
        <source>Validation leakage</source>
        <extracomment>glossary</extracomment>
        <translation>Fuga en la validación</translation>
    </message>
    <message>
        <source>Train-test contamination</source>
        <extracomment>glossary</extracomment>
        <translation>Contaminación entre entrenamiento y prueba</translation>
    </message>
    <message>
        <source>The test data influence training. The same patient may appear on both sides, or scaling, selection or oversampling may have been done before the split.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos de prueba influyen en el entrenamiento. Puede que un mismo paciente aparezca en ambos lados, o que el escalado, la selección o el sobremuestreo se hayan hecho antes de la partición.</translation>
    </message>
    <message>
        <source>Validation leakage; patient leakage; train-test contamination;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Fuga en la validación; fuga de validación; fuga de pacientes; contaminación entre entrenamiento y prueba</translation>
    </message>
    <message>
        <source>Selection bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de selección</translation>
    </message>
    <message>
        <source>Sampling bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de muestreo</translation>
    </message>
    <message>
        <source>The way patients entered the study makes them unlike those the model is meant for. Keeping only patients with good images or complete records is a common cause.</source>
        <extracomment>glossary</extracomment>
        <translation>La forma en que los pacientes entraron en el estudio los hace distintos de aquellos a los que se destina el modelo. Una causa frecuente es conservar solo a los pacientes con buenas imágenes o registros completos.</translation>
    </message>
    <message>
        <source>Selection bias; sampling bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de selección; sesgos de selección; sesgo de muestreo</translation>
    </message>
    <message>
        <source>Spectrum bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de espectro</translation>
    </message>
    <message>
        <source>Performance depends on the mix of mild and severe cases, and of look-alike conditions. A study of obvious cases and healthy controls overstates what a model can do in the clinic.</source>
        <extracomment>glossary</extracomment>
        <translation>El rendimiento depende de la mezcla de casos leves y graves, y de enfermedades parecidas. Un estudio de casos evidentes y controles sanos sobrestima lo que un modelo puede hacer en la clínica.</translation>
    </message>
    <message>
        <source>Spectrum bias; spectrum effect; case mix; case-mix;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de espectro; efecto de espectro; casuística; mezcla de casos</translation>
    </message>
    <message>
        <source>Case-control study</source>
        <extracomment>glossary</extracomment>
        <translation>Estudio de casos y controles</translation>
    </message>
    <message>
        <source>A study that picks patients known to have the outcome and compares them with others known not to. The prevalence is artificial, so predicted risks and predictive values are wrong unless adjusted.</source>
        <extracomment>glossary</extracomment>
        <translation>Un estudio que elige a pacientes de los que se sabe que presentan el desenlace y los compara con otros de los que se sabe que no. La prevalencia es artificial, por lo que los riesgos predichos y los valores predictivos son erróneos si no se ajustan.</translation>
    </message>
    <message>
        <source>Case-control study; case-control; case-control studies;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Estudio de casos y controles; estudios de casos y controles; casos y controles; caso-control</translation>
    </message>
    <message>
        <source>Temporal bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo temporal</translation>
    </message>
    <message>
        <source>Data for cases are taken from just before the event, a moment that can only be picked with hindsight. The model then seems to predict what it is really detecting.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos de los casos se toman de justo antes del evento, un momento que solo puede elegirse a posteriori. El modelo parece entonces predecir lo que en realidad está detectando.</translation>
    </message>
    <message>
        <source>Temporal bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo temporal</translation>
    </message>
    <message>
        <source>Verification bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de verificación</translation>
    </message>
    <message>
        <source>Only some patients get the reference standard, usually those with a worrying first test. Missed cases stay hidden, so sensitivity tends to look too high.</source>
        <extracomment>glossary</extracomment>
        <translation>Solo a algunos pacientes se les aplica el patrón de referencia, normalmente a los que tienen una primera prueba preocupante. Los casos no detectados quedan ocultos, por lo que la sensibilidad tiende a parecer demasiado alta.</translation>
    </message>
    <message>
        <source>Verification bias; work-up bias; partial verification;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de verificación; verificación parcial</translation>
    </message>
    <message>
        <source>Incorporation bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de incorporación</translation>
    </message>
    <message>
        <source>A predictor is also part of the definition of the outcome, as troponin is for myocardial infarction. Some of the agreement between them is then built in.</source>
        <extracomment>glossary</extracomment>
        <translation>Un predictor forma parte también de la definición del desenlace, como la troponina en el infarto de miocardio. Parte de la concordancia entre ambos viene entonces dada de antemano.</translation>
    </message>
    <message>
        <source>Incorporation bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de incorporación</translation>
    </message>
    <message>
        <source>Measurement bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de medición</translation>
    </message>
    <message>
        <source>Inputs or outcomes are recorded wrongly in a systematic way, or differently in different groups. The model learns the recording habit as if it were biology.</source>
        <extracomment>glossary</extracomment>
        <translation>Las entradas o los desenlaces se registran mal de forma sistemática, o de manera distinta según el grupo. El modelo aprende el hábito de registro como si fuera biología.</translation>
    </message>
    <message>
        <source>Measurement bias; label bias; misclassification bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de medición; sesgos de medición; sesgo de medida; sesgo de etiquetado; sesgo de clasificación; sesgo de clasificación errónea</translation>
    </message>
    <message>
        <source>Immortal time bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de tiempo inmortal</translation>
    </message>
    <message>
        <source>Patients are grouped by something that they had to survive long enough to receive, such as a follow-up scan. That group appears protected.</source>
        <extracomment>glossary</extracomment>
        <translation>Los pacientes se agrupan según algo que solo pudieron recibir si sobrevivieron lo suficiente, como una prueba de imagen de seguimiento. Ese grupo parece protegido.</translation>
    </message>
    <message>
        <source>Immortal time bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de tiempo inmortal; sesgo del tiempo inmortal; sesgo de inmortalidad</translation>
    </message>
    <message>
        <source>Confounding</source>
        <extracomment>glossary</extracomment>
        <translation>Factor de confusión</translation>
    </message>
    <message>
        <source>A third factor is linked to both an input and the outcome, and accounts for the apparent relation between them. A model that relies on it may fail wherever that link differs.</source>
        <extracomment>glossary</extracomment>
        <translation>Un tercer factor está ligado tanto a una entrada como al desenlace, y explica la aparente relación entre ambos. Un modelo que dependa de él puede fallar allí donde ese vínculo sea distinto.</translation>
    </message>
    <message>
        <source>Confounding; confounder; confounders; confounded;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Factor de confusión; factores de confusión; variable de confusión; variables de confusión; sesgo de confusión; confusor; confusores</translation>
    </message>
    <message>
        <source>Shortcut learning</source>
        <extracomment>glossary</extracomment>
        <translation>Aprendizaje de atajos</translation>
    </message>
    <message>
        <source>A model gets the right answer from an irrelevant clue, such as the marker on a portable X-ray. It fails when the clue is absent.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo acierta gracias a una pista irrelevante, como la marca de una radiografía portátil. Falla cuando esa pista no está.</translation>
    </message>
    <message>
        <source>Shortcut learning; shortcut; shortcuts;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Aprendizaje de atajos; aprendizaje por atajos; atajo; atajos</translation>
    </message>
    <message>
        <source>Dataset shift</source>
        <extracomment>glossary</extracomment>
        <translation>Cambio de distribución</translation>
    </message>
    <message>
        <source>Change in case mix or practice</source>
        <extracomment>glossary</extracomment>
        <translation>Cambio en la casuística o en la práctica</translation>
    </message>
    <message>
        <source>The data met in use differ from the training data, because patients, prevalence, equipment or treatment have changed. Performance can fall without any warning.</source>
        <extracomment>glossary</extracomment>
        <translation>Los datos encontrados durante el uso difieren de los de entrenamiento, porque han cambiado los pacientes, la prevalencia, los equipos o el tratamiento. El rendimiento puede caer sin previo aviso.</translation>
    </message>
    <message>
        <source>Dataset shift; data shift; distribution shift; domain shift; covariate shift; data drift; model drift;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Cambio de distribución; cambios de distribución; desplazamiento de los datos; desplazamiento de datos; cambio de dominio; deriva de los datos; deriva de datos; deriva del modelo</translation>
    </message>
    <message>
        <source>Algorithmic bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo algorítmico</translation>
    </message>
    <message>
        <source>A model serves some groups worse than others. They may have been scarce in the training data, or the data may record care that was already unequal. Removing sex or ethnicity from the inputs does not cure it.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo sirve peor a unos grupos que a otros. Puede que estuvieran poco representados en los datos de entrenamiento, o que los datos reflejen una atención que ya era desigual. Quitar el sexo o la etnia de las entradas no lo resuelve.</translation>
    </message>
    <message>
        <source>Algorithmic bias; fairness; historical bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo algorítmico; sesgos algorítmicos; equidad; sesgo histórico</translation>
    </message>
    <message>
        <source>Automation bias</source>
        <extracomment>glossary</extracomment>
        <translation>Sesgo de automatización</translation>
    </message>
    <message>
        <source>The tendency to accept a computer&apos;s answer even when other evidence is against it.</source>
        <extracomment>glossary</extracomment>
        <translation>La tendencia a aceptar la respuesta de una computadora aunque otros indicios la contradigan.</translation>
    </message>
    <message>
        <source>Automation bias;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Sesgo de automatización</translation>
    </message>
    <message>
        <source>Explainability</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Explicabilidad</translation>
    </message>
    <message>
        <source>How far a person can follow why a model gave its answer. Simple models can be read directly, while complex ones need methods that only approximate their reasoning. A plausible explanation does not show that the model is right.</source>
        <extracomment>glossary</extracomment>
        <translation>Hasta qué punto puede una persona entender por qué un modelo dio su respuesta. Los modelos simples pueden leerse directamente; los complejos requieren métodos que solo se aproximan a su razonamiento. Una explicación verosímil no demuestra que el modelo acierte.</translation>
    </message>
    <message>
        <source>Explainability; interpretability; explainable; interpretable;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Explicabilidad; interpretabilidad; explicable; explicables; interpretable; interpretables</translation>
    </message>
    <message>
        <source>Black box</source>
        <extracomment>glossary</extracomment>
        <translation>Caja negra</translation>
    </message>
    <message>
        <source>A model whose workings are too complex, or too secret, for its users to follow.</source>
        <extracomment>glossary</extracomment>
        <translation>Un modelo cuyo funcionamiento es demasiado complejo, o demasiado secreto, para que sus usuarios lo entiendan.</translation>
    </message>
    <message>
        <source>Black box; black-box; black boxes;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Caja negra; cajas negras</translation>
    </message>
    <message>
        <source>Feature importance</source>
        <extracomment>glossary</extracomment>
        <translation>Importancia de las variables</translation>
    </message>
    <message>
        <source>A ranking of how much a model relies on each input. It describes the model and not the disease, so it cannot show that changing an input would change the outcome.</source>
        <extracomment>glossary</extracomment>
        <translation>Una ordenación de las entradas según cuánto depende de cada una el modelo. Describe el modelo y no la enfermedad, por lo que no puede demostrar que cambiar una entrada cambiaría el desenlace.</translation>
    </message>
    <message>
        <source>Feature importance; variable importance; permutation importance;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Importancia de las variables; importancia de variables; importancia de las características; importancia de los predictores; importancia por permutación</translation>
    </message>
    <message>
        <source>SHAP</source>
        <extracomment>glossary</extracomment>
        <translation>SHAP</translation>
    </message>
    <message>
        <source>A method that shares out one patient&apos;s prediction among the inputs, showing which pushed it up or down. It does not show cause.</source>
        <extracomment>glossary</extracomment>
        <translation>Un método que reparte la predicción de un paciente entre las entradas y muestra cuáles la subieron o la bajaron. No demuestra causalidad.</translation>
    </message>
    <message>
        <source>SHAP; SHAP values; Shapley values;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>SHAP; valores SHAP; valores de Shapley</translation>
    </message>
    <message>
        <source>LIME</source>
        <extracomment>glossary</extracomment>
        <translation>LIME</translation>
    </message>
    <message>
        <source>A method that explains one prediction by fitting a simple model to slightly altered copies of the case. Its answer can change from run to run.</source>
        <extracomment>glossary</extracomment>
        <translation>Un método que explica una predicción ajustando un modelo simple a copias del caso ligeramente alteradas. Su respuesta puede cambiar de una ejecución a otra.</translation>
    </message>
    <message>
        <source>LIME;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>LIME</translation>
    </message>
    <message>
        <source>Partial dependence plot</source>
        <extracomment>glossary</extracomment>
        <translation>Gráfico de dependencia parcial</translation>
    </message>
    <message>
        <source>A graph of how the average prediction changes as one input is varied. It can mislead when inputs are closely related.</source>
        <extracomment>glossary</extracomment>
        <translation>Un gráfico de cómo cambia la predicción media al variar una entrada. Puede inducir a error cuando las entradas están muy relacionadas.</translation>
    </message>
    <message>
        <source>Partial dependence plot; partial dependence plots;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Gráfico de dependencia parcial; gráficos de dependencia parcial; dependencia parcial</translation>
    </message>
    <message>
        <source>Saliency map</source>
        <extracomment>glossary</extracomment>
        <translation>Mapa de saliencia</translation>
    </message>
    <message>
        <source>A coloured overlay marking the parts of an image or signal that most affected a prediction. It hints at where the model looked, but not at what it saw there.</source>
        <extracomment>glossary</extracomment>
        <translation>Una capa de color que marca las partes de una imagen o señal que más influyeron en una predicción. Sugiere dónde miró el modelo, pero no qué vio allí.</translation>
    </message>
    <message>
        <source>Saliency map; saliency maps; heat map; heat maps; heatmap; heatmaps; Grad-CAM;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Mapa de saliencia; mapas de saliencia; mapa de prominencia; mapas de prominencia; mapa de relevancia; mapas de relevancia; mapa de calor; mapas de calor</translation>
    </message>
    <message>
        <source>Clinical utility</source>
        <extracomment>glossary
----------
topics</extracomment>
        <translation>Utilidad clínica</translation>
    </message>
    <message>
        <source>Whether acting on a model does more good than harm, compared with current practice. Good discrimination and calibration do not guarantee it.</source>
        <extracomment>glossary</extracomment>
        <translation>Si actuar según un modelo produce más beneficio que daño, en comparación con la práctica actual. Una buena discriminación y una buena calibración no la garantizan.</translation>
    </message>
    <message>
        <source>Clinical utility; clinical usefulness;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Utilidad clínica</translation>
    </message>
    <message>
        <source>Recalibration</source>
        <extracomment>glossary</extracomment>
        <translation>Recalibración</translation>
    </message>
    <message>
        <source>Adjusting a model&apos;s predicted risks to match a new setting, usually without changing how it ranks patients. The adjusted model needs checking in turn.</source>
        <extracomment>glossary</extracomment>
        <translation>Ajustar los riesgos que predice un modelo a un entorno nuevo, normalmente sin cambiar cómo ordena a los pacientes. El modelo ajustado debe comprobarse a su vez.</translation>
    </message>
    <message>
        <source>Recalibration; recalibrated; recalibrating; recalibrate; model updating;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Recalibración; recalibrado; recalibrada; recalibrados; recalibrar; recalibró; actualización del modelo</translation>
    </message>
    <message>
        <source>Nomogram</source>
        <extracomment>glossary</extracomment>
        <translation>Nomograma</translation>
    </message>
    <message>
        <source>A chart for working out a regression model&apos;s prediction by hand. It is a way of presenting a model, not evidence that the model works.</source>
        <extracomment>glossary</extracomment>
        <translation>Un diagrama para calcular a mano la predicción de un modelo de regresión. Es una forma de presentar un modelo, no una prueba de que funcione.</translation>
    </message>
    <message>
        <source>Nomogram; nomograms;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Nomograma; nomogramas</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <extracomment>glossary</extracomment>
        <translation>Reproducibilidad</translation>
    </message>
    <message>
        <source>Whether others can get the same result, from the same data and code or in a new study. Fields differ on which of these is called reproducing and which replicating.</source>
        <extracomment>glossary</extracomment>
        <translation>Si otros pueden obtener el mismo resultado, con los mismos datos y código o en un estudio nuevo. Las disciplinas difieren en cuál de las dos cosas se llama reproducir y cuál replicar.</translation>
    </message>
    <message>
        <source>Reproducibility; replicability;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Reproducibilidad; replicabilidad</translation>
    </message>
    <message>
        <source>FAIR principles</source>
        <extracomment>glossary</extracomment>
        <translation>Principios FAIR</translation>
    </message>
    <message>
        <source>The aim that research data and code be findable, accessible, interoperable and reusable. Access may still be controlled to protect patients.</source>
        <extracomment>glossary</extracomment>
        <translation>El objetivo de que los datos y el código de la investigación sean localizables, accesibles, interoperables y reutilizables. Aun así, el acceso puede controlarse para proteger a los pacientes.</translation>
    </message>
    <message>
        <source>FAIR principles;</source>
        <extracomment>The forms in which this term is linked to the glossary. List your language&apos;s, plurals too.</extracomment>
        <translation>Principios FAIR</translation>
    </message>
    <message>
        <source>Is the outcome well defined and reliably measured?</source>
        <extracomment>referee</extracomment>
        <translation>¿Está bien definido el desenlace y se mide de forma fiable?</translation>
    </message>
    <message>
        <source>Are missed cases and false alarms shown, with their uncertainty?</source>
        <extracomment>referee</extracomment>
        <translation>¿Se muestran los casos no detectados y las falsas alarmas, con su incertidumbre?</translation>
    </message>
    <message>
        <source>Do the conclusions stay within the evidence?</source>
        <extracomment>referee</extracomment>
        <translation>¿Se ciñen las conclusiones a la evidencia?</translation>
    </message>
    <message>
        <source>Is it clear which data were analysed?</source>
        <extracomment>referee</extracomment>
        <translation>¿Está claro qué datos se analizaron?</translation>
    </message>
    <message>
        <source>Is it shown what drives the model&apos;s predictions?</source>
        <extracomment>referee</extracomment>
        <translation>¿Se muestra qué determina las predicciones del modelo?</translation>
    </message>
    <message>
        <source>Does the model add to what is known at the time?</source>
        <extracomment>referee</extracomment>
        <translation>¿Añade el modelo algo a lo que se sabe en ese momento?</translation>
    </message>
    <message>
        <source>The results can be checked and applied only if it is clear where the data came from and whom they represent.</source>
        <extracomment>referee</extracomment>
        <translation>Los resultados solo pueden comprobarse y aplicarse si está claro de dónde proceden los datos y a quién representan.</translation>
    </message>
    <message>
        <source>Performance measured in one kind of patient may not hold in another.</source>
        <extracomment>referee</extracomment>
        <translation>El rendimiento medido en un tipo de paciente puede no mantenerse en otro.</translation>
    </message>
    <message>
        <source>The design decides whom the results apply to, and which biases may affect them.</source>
        <extracomment>referee</extracomment>
        <translation>El diseño determina a quién se aplican los resultados y qué sesgos pueden afectarlos.</translation>
    </message>
    <message>
        <source>Readers need to know who was studied, to judge whether the results apply to their own patients.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan saber a quién se estudió para juzgar si los resultados se aplican a sus pacientes.</translation>
    </message>
    <message>
        <source>Practice and patients change over time, so the period and size of a cohort bear on where its results apply.</source>
        <extracomment>referee</extracomment>
        <translation>La práctica y los pacientes cambian con el tiempo, por lo que el período y el tamaño de una cohorte influyen en dónde son aplicables sus resultados.</translation>
    </message>
    <message>
        <source>Treatment given after the prediction can change the outcome, and with it the apparent performance.</source>
        <extracomment>referee</extracomment>
        <translation>El tratamiento administrado tras la predicción puede cambiar el desenlace y, con él, el rendimiento que se observa.</translation>
    </message>
    <message>
        <source>A model learns the outcome as it was recorded, errors included, and its performance is measured against the same labels.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo aprende el desenlace tal como se registró, errores incluidos, y su rendimiento se mide frente a esas mismas etiquetas.</translation>
    </message>
    <message>
        <source>Knowledge of one side can colour the assessment of the other, which inflates their agreement.</source>
        <extracomment>referee</extracomment>
        <translation>Conocer una de las partes puede influir en la valoración de la otra, lo que infla su concordancia.</translation>
    </message>
    <message>
        <source>If the outcome is decided in different ways, the model may predict the way it was decided rather than the condition.</source>
        <extracomment>referee</extracomment>
        <translation>Si el desenlace se determina de distintas maneras, el modelo puede predecir la manera de determinarlo y no la enfermedad.</translation>
    </message>
    <message>
        <source>A risk can be interpreted only over a stated period, with incomplete follow-up and the sampling taken into account.</source>
        <extracomment>referee</extracomment>
        <translation>Un riesgo solo puede interpretarse para un período definido y teniendo en cuenta el seguimiento incompleto y el muestreo.</translation>
    </message>
    <message>
        <source>With an unsuitable interval, the outcome may not reflect the state that the model is meant to predict.</source>
        <extracomment>referee</extracomment>
        <translation>Con un intervalo inadecuado, el desenlace puede no reflejar el estado que el modelo pretende predecir.</translation>
    </message>
    <message>
        <source>A prediction helps patients only if it adds to what is known and could change a decision.</source>
        <extracomment>referee</extracomment>
        <translation>Una predicción solo ayuda a los pacientes si añade algo a lo que se sabe y podría cambiar una decisión.</translation>
    </message>
    <message>
        <source>Where data depend on judgement, their quality depends on who judged and how.</source>
        <extracomment>referee</extracomment>
        <translation>Cuando los datos dependen de un juicio, su calidad depende de quién juzgó y cómo.</translation>
    </message>
    <message>
        <source>Results that depend on one way of outlining or reading may not hold with another.</source>
        <extracomment>referee</extracomment>
        <translation>Los resultados que dependen de una forma de segmentar o de interpretar pueden no mantenerse con otra.</translation>
    </message>
    <message>
        <source>An input that reflects the outcome makes performance look better than it would be in use.</source>
        <extracomment>referee</extracomment>
        <translation>Una entrada que refleja el desenlace hace que el rendimiento parezca mejor de lo que sería en el uso real.</translation>
    </message>
    <message>
        <source>An input that is not yet known when the model is to be used cannot contribute in practice.</source>
        <extracomment>referee</extracomment>
        <translation>Una entrada que aún no se conoce cuando hay que usar el modelo no puede aportar nada en la práctica.</translation>
    </message>
    <message>
        <source>If an input helps to define the outcome, part of the measured performance is circular.</source>
        <extracomment>referee</extracomment>
        <translation>Si una entrada ayuda a definir el desenlace, parte del rendimiento medido es circular.</translation>
    </message>
    <message>
        <source>A model can learn differences in how inputs were measured or prepared, rather than differences between patients.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo puede aprender diferencias en cómo se midieron o prepararon las entradas, en vez de diferencias entre pacientes.</translation>
    </message>
    <message>
        <source>A model&apos;s performance can depend on the equipment and settings that produced its data.</source>
        <extracomment>referee</extracomment>
        <translation>El rendimiento de un modelo puede depender de los equipos y la configuración con que se obtuvieron sus datos.</translation>
    </message>
    <message>
        <source>Data are seldom missing at random, so the handling of incomplete records can bias the results.</source>
        <extracomment>referee</extracomment>
        <translation>Los datos rara vez faltan al azar, por lo que el tratamiento de los registros incompletos puede sesgar los resultados.</translation>
    </message>
    <message>
        <source>Errors and extreme values, and the way they are handled, can change both the model and its measured performance.</source>
        <extracomment>referee</extracomment>
        <translation>Los errores y los valores extremos, y la forma de tratarlos, pueden cambiar tanto el modelo como su rendimiento medido.</translation>
    </message>
    <message>
        <source>Preparation of the data affects the results, and must be repeated exactly wherever the model is used.</source>
        <extracomment>referee</extracomment>
        <translation>La preparación de los datos afecta a los resultados y debe repetirse exactamente dondequiera que se use el modelo.</translation>
    </message>
    <message>
        <source>Feature values depend on the software and its settings, so they cannot be reproduced without them.</source>
        <extracomment>referee</extracomment>
        <translation>Los valores de las variables dependen del software y de su configuración, por lo que no pueden reproducirse sin ellos.</translation>
    </message>
    <message>
        <source>The way inputs are chosen affects how stable the model is, and how optimistic its measured performance.</source>
        <extracomment>referee</extracomment>
        <translation>La forma de elegir las entradas influye en la estabilidad del modelo y en el optimismo de su rendimiento medido.</translation>
    </message>
    <message>
        <source>The more candidate inputs there are for each event, the more likely the model is to fit chance patterns.</source>
        <extracomment>referee</extracomment>
        <translation>Cuantas más entradas candidatas haya por evento, más probable es que el modelo se ajuste a patrones debidos al azar.</translation>
    </message>
    <message>
        <source>Unstable or redundant inputs can make a model unreliable in new data.</source>
        <extracomment>referee</extracomment>
        <translation>Las entradas inestables o redundantes pueden hacer que un modelo sea poco fiable con datos nuevos.</translation>
    </message>
    <message>
        <source>The views of clinicians and patients help to ensure that a model answers a real question with sensible inputs.</source>
        <extracomment>referee</extracomment>
        <translation>La opinión de clínicos y pacientes ayuda a asegurar que un modelo responda a una pregunta real con entradas razonables.</translation>
    </message>
    <message>
        <source>Grouping continuous values discards information, and cut-offs chosen from the data overstate performance.</source>
        <extracomment>referee</extracomment>
        <translation>Agrupar valores continuos descarta información, y los puntos de corte elegidos a partir de los datos sobrestiman el rendimiento.</translation>
    </message>
    <message>
        <source>The number of events limits both how stable a model can be and how precisely its performance is known.</source>
        <extracomment>referee</extracomment>
        <translation>El número de eventos limita tanto la estabilidad que puede alcanzar un modelo como la precisión con que se conoce su rendimiento.</translation>
    </message>
    <message>
        <source>Records from one patient are not independent, so counting them separately overstates precision.</source>
        <extracomment>referee</extracomment>
        <translation>Los registros de un mismo paciente no son independientes, por lo que contarlos por separado sobrestima la precisión.</translation>
    </message>
    <message>
        <source>Readers need to know on how many patients and events each result rests.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan saber en cuántos pacientes y eventos se basa cada resultado.</translation>
    </message>
    <message>
        <source>Any information that passes from the test data into the building of the model makes its performance look better than it is.</source>
        <extracomment>referee</extracomment>
        <translation>Toda información que pase de los datos de prueba a la construcción del modelo hace que su rendimiento parezca mejor de lo que es.</translation>
    </message>
    <message>
        <source>A model can score well by recognising patients that it has already seen.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo puede obtener buenas métricas por reconocer a pacientes que ya ha visto.</translation>
    </message>
    <message>
        <source>Data that have helped to choose a model or its threshold no longer give an independent estimate of its performance.</source>
        <extracomment>referee</extracomment>
        <translation>Los datos que han ayudado a elegir un modelo o su umbral ya no dan una estimación independiente de su rendimiento.</translation>
    </message>
    <message>
        <source>Whether an estimate is independent can be judged only if it is clear which data were used at each step.</source>
        <extracomment>referee</extracomment>
        <translation>Solo puede juzgarse si una estimación es independiente cuando está claro qué datos se usaron en cada paso.</translation>
    </message>
    <message>
        <source>A test result describes the patients on whom it was measured, and readers need to know how they compare with the rest.</source>
        <extracomment>referee</extracomment>
        <translation>El resultado de una prueba describe a los pacientes en los que se midió, y los lectores necesitan saber en qué se parecen al resto.</translation>
    </message>
    <message>
        <source>Performance on the data used to build or tune a model is usually higher than it will be in new patients.</source>
        <extracomment>referee</extracomment>
        <translation>El rendimiento con los datos usados para construir o ajustar un modelo suele ser mayor que el que tendrá en pacientes nuevos.</translation>
    </message>
    <message>
        <source>A model that fits its training data too closely tends to do worse in new patients.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo que se ajusta demasiado a sus datos de entrenamiento tiende a rendir peor en pacientes nuevos.</translation>
    </message>
    <message>
        <source>The more models and settings are tried, the more the best score may owe to chance.</source>
        <extracomment>referee</extracomment>
        <translation>Cuantos más modelos y configuraciones se prueban, más puede deberse al azar el mejor resultado.</translation>
    </message>
    <message>
        <source>The balance of the classes, and any correction for it, affects both the predicted risks and several measures of performance.</source>
        <extracomment>referee</extracomment>
        <translation>El equilibrio entre las clases, y cualquier corrección que se le aplique, afecta tanto a los riesgos predichos como a varias medidas de rendimiento.</translation>
    </message>
    <message>
        <source>Accuracy and predictive values change with prevalence, so they may not carry over to practice.</source>
        <extracomment>referee</extracomment>
        <translation>La exactitud y los valores predictivos cambian con la prevalencia, por lo que pueden no ser trasladables a la práctica.</translation>
    </message>
    <message>
        <source>A more complex method is worth its cost only if it offers something that a simpler one does not.</source>
        <extracomment>referee</extracomment>
        <translation>Un método más complejo solo compensa si ofrece algo que uno más simple no ofrece.</translation>
    </message>
    <message>
        <source>The results can be interpreted only if it is clear what the model takes in and what it predicts.</source>
        <extracomment>referee</extracomment>
        <translation>Los resultados solo pueden interpretarse si está claro qué recibe el modelo y qué predice.</translation>
    </message>
    <message>
        <source>Others cannot assess or rebuild the model without these details.</source>
        <extracomment>referee</extracomment>
        <translation>Sin estos detalles, otros no pueden evaluar ni reconstruir el modelo.</translation>
    </message>
    <message>
        <source>Others can test the model only if they have it in the form that was evaluated.</source>
        <extracomment>referee</extracomment>
        <translation>Otros solo pueden probar el modelo si lo tienen en la forma en que se evaluó.</translation>
    </message>
    <message>
        <source>Many readers will rely on the abstract alone, so its figures must be those of the final test.</source>
        <extracomment>referee</extracomment>
        <translation>Muchos lectores se basarán solo en el resumen, por lo que sus cifras deben ser las de la prueba final.</translation>
    </message>
    <message>
        <source>Figures that are incomplete or do not agree leave readers unsure which to rely on.</source>
        <extracomment>referee</extracomment>
        <translation>Si las cifras están incompletas o no concuerdan, los lectores no saben en cuáles confiar.</translation>
    </message>
    <message>
        <source>Clinicians act on results at a threshold, and need to know how many cases it misses and how many false alarms it raises.</source>
        <extracomment>referee</extracomment>
        <translation>Los clínicos actúan según los resultados con un umbral, y necesitan saber cuántos casos deja sin detectar y cuántas falsas alarmas genera.</translation>
    </message>
    <message>
        <source>No single measure shows whether a model is fit for its clinical purpose.</source>
        <extracomment>referee</extracomment>
        <translation>Ninguna medida muestra por sí sola si un modelo sirve para su propósito clínico.</translation>
    </message>
    <message>
        <source>Readers need the full set of results to judge how well performance holds up.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan todos los resultados para juzgar hasta qué punto se mantiene el rendimiento.</translation>
    </message>
    <message>
        <source>A target set in advance guards against reading any result as a success.</source>
        <extracomment>referee</extracomment>
        <translation>Una meta fijada de antemano evita interpretar cualquier resultado como un éxito.</translation>
    </message>
    <message>
        <source>Without a measure of uncertainty, a real result or difference cannot be told from chance.</source>
        <extracomment>referee</extracomment>
        <translation>Sin una medida de la incertidumbre, no se puede distinguir del azar un resultado o una diferencia reales.</translation>
    </message>
    <message>
        <source>A model can rank patients well and still give risks that are too high or too low to guide decisions.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo puede ordenar bien a los pacientes y, aun así, dar riesgos demasiado altos o bajos para orientar decisiones.</translation>
    </message>
    <message>
        <source>What a model adds can be seen only against the alternatives, in the same patients.</source>
        <extracomment>referee</extracomment>
        <translation>Lo que aporta un modelo solo puede verse frente a las alternativas, en los mismos pacientes.</translation>
    </message>
    <message>
        <source>Whether a model does more good than harm depends on the consequences of its errors.</source>
        <extracomment>referee</extracomment>
        <translation>Que un modelo produzca más beneficio que daño depende de las consecuencias de sus errores.</translation>
    </message>
    <message>
        <source>Unusually high performance is more convincing once leakage and selection have been ruled out.</source>
        <extracomment>referee</extracomment>
        <translation>Un rendimiento inusualmente alto resulta más convincente una vez descartadas la fuga de datos y la selección.</translation>
    </message>
    <message>
        <source>Performance often falls at other sites, and a good average can hide poor results in particular groups.</source>
        <extracomment>referee</extracomment>
        <translation>El rendimiento baja a menudo en otros centros, y un buen promedio puede ocultar malos resultados en grupos concretos.</translation>
    </message>
    <message>
        <source>Performance often falls in other settings, so the extent of testing limits what can be claimed.</source>
        <extracomment>referee</extracomment>
        <translation>El rendimiento baja a menudo en otros entornos, por lo que el alcance de las pruebas limita lo que puede afirmarse.</translation>
    </message>
    <message>
        <source>A pooled result can hide large differences between centres.</source>
        <extracomment>referee</extracomment>
        <translation>Un resultado conjunto puede ocultar grandes diferencias entre centros.</translation>
    </message>
    <message>
        <source>A good average can hide poor performance in particular groups of patients.</source>
        <extracomment>referee</extracomment>
        <translation>Un buen promedio puede ocultar un mal rendimiento en grupos concretos de pacientes.</translation>
    </message>
    <message>
        <source>Differences between small subgroups often arise by chance.</source>
        <extracomment>referee</extracomment>
        <translation>Las diferencias entre subgrupos pequeños se deben a menudo al azar.</translation>
    </message>
    <message>
        <source>A model can reach a high score through site, equipment or case mix rather than the condition itself.</source>
        <extracomment>referee</extracomment>
        <translation>Un modelo puede alcanzar métricas altas gracias al centro, los equipos o la casuística, y no a la propia enfermedad.</translation>
    </message>
    <message>
        <source>Readers need to know whether the results survive small changes in the data or the analysis.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan saber si los resultados resisten pequeños cambios en los datos o en el análisis.</translation>
    </message>
    <message>
        <source>The cases that a model gets wrong show where it should not be trusted.</source>
        <extracomment>referee</extracomment>
        <translation>Los casos en los que un modelo se equivoca muestran dónde no hay que confiar en él.</translation>
    </message>
    <message>
        <source>Seeing what drives the predictions helps readers to judge whether they are clinically plausible.</source>
        <extracomment>referee</extracomment>
        <translation>Ver qué determina las predicciones ayuda a los lectores a juzgar si son clínicamente verosímiles.</translation>
    </message>
    <message>
        <source>Readers may act on the conclusions, so these should go no further than the design and results allow.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores pueden actuar según las conclusiones, por lo que estas no deberían ir más allá de lo que permiten el diseño y los resultados.</translation>
    </message>
    <message>
        <source>An input can predict an outcome without causing it, so its importance does not show that changing it would help.</source>
        <extracomment>referee</extracomment>
        <translation>Una entrada puede predecir un desenlace sin causarlo, por lo que su importancia no demuestra que modificarla sea beneficioso.</translation>
    </message>
    <message>
        <source>Readers need to know where the results may not hold.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan saber dónde pueden no mantenerse los resultados.</translation>
    </message>
    <message>
        <source>Safe use depends on who runs the model, on what inputs, and on how its performance is watched.</source>
        <extracomment>referee</extracomment>
        <translation>Un uso seguro depende de quién aplica el modelo, con qué entradas y cómo se vigila su rendimiento.</translation>
    </message>
    <message>
        <source>The evidence that a model needs depends on what it is meant for.</source>
        <extracomment>referee</extracomment>
        <translation>La evidencia que necesita un modelo depende del uso al que se destina.</translation>
    </message>
    <message>
        <source>Readers need the context to see what the study adds.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan el contexto para ver qué aporta el estudio.</translation>
    </message>
    <message>
        <source>This helps readers to see what follows from the study, and what remains to be done.</source>
        <extracomment>referee</extracomment>
        <translation>Esto ayuda a los lectores a ver qué se desprende del estudio y qué queda por hacer.</translation>
    </message>
    <message>
        <source>Readers and systematic reviewers find studies by their titles and keywords.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores y los autores de revisiones sistemáticas encuentran los estudios por su título y sus palabras clave.</translation>
    </message>
    <message>
        <source>Many readers will see only the abstract.</source>
        <extracomment>referee</extracomment>
        <translation>Muchos lectores solo verán el resumen.</translation>
    </message>
    <message>
        <source>Access to the materials lets others check the analysis and build on it.</source>
        <extracomment>referee</extracomment>
        <translation>El acceso a los materiales permite a otros comprobar el análisis y basarse en él.</translation>
    </message>
    <message>
        <source>The model can be applied elsewhere only if each variable is defined in the same way.</source>
        <extracomment>referee</extracomment>
        <translation>El modelo solo puede aplicarse en otros lugares si cada variable se define de la misma manera.</translation>
    </message>
    <message>
        <source>Defaults change between versions, so the same code can give different results.</source>
        <extracomment>referee</extracomment>
        <translation>Los valores predeterminados cambian entre versiones, por lo que un mismo código puede dar resultados distintos.</translation>
    </message>
    <message>
        <source>A protocol or registration lets readers tell planned analyses from later ones.</source>
        <extracomment>referee</extracomment>
        <translation>Un protocolo o un registro permite a los lectores distinguir los análisis previstos de los posteriores.</translation>
    </message>
    <message>
        <source>A reporting guideline helps readers to check that nothing essential is missing.</source>
        <extracomment>referee</extracomment>
        <translation>Una guía de publicación ayuda a los lectores a comprobar que no falta nada esencial.</translation>
    </message>
    <message>
        <source>Readers and reviewers need to know of overlap, so that the same patients are not counted twice.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores y los revisores necesitan conocer los solapamientos, para no contar dos veces a los mismos pacientes.</translation>
    </message>
    <message>
        <source>Readers need to know that patients&apos; data were used with proper permission and protection.</source>
        <extracomment>referee</extracomment>
        <translation>Los lectores necesitan saber que los datos de los pacientes se usaron con la autorización y la protección debidas.</translation>
    </message>
    <message>
        <source>A full statement is standard practice, and lets readers weigh the findings for themselves.</source>
        <extracomment>referee</extracomment>
        <translation>Una declaración completa es la práctica habitual y permite a los lectores valorar los hallazgos por sí mismos.</translation>
    </message>
    <message>
        <source>Aim of the study</source>
        <extracomment>topics</extracomment>
        <translation>Objetivo del estudio</translation>
    </message>
    <message>
        <source>Intended use</source>
        <extracomment>topics</extracomment>
        <translation>Uso previsto</translation>
    </message>
    <message>
        <source>Source of the data</source>
        <extracomment>topics</extracomment>
        <translation>Fuente de los datos</translation>
    </message>
    <message>
        <source>Eligibility criteria</source>
        <extracomment>topics</extracomment>
        <translation>Criterios de elegibilidad</translation>
    </message>
    <message>
        <source>Flow of participants</source>
        <extracomment>topics</extracomment>
        <translation>Flujo de participantes</translation>
    </message>
    <message>
        <source>Who the participants were</source>
        <extracomment>topics</extracomment>
        <translation>Quiénes eran los participantes</translation>
    </message>
    <message>
        <source>Outcome and reference standard</source>
        <extracomment>topics</extracomment>
        <translation>Desenlace y patrón de referencia</translation>
    </message>
    <message>
        <source>Follow-up and timing</source>
        <extracomment>topics</extracomment>
        <translation>Seguimiento y tiempos</translation>
    </message>
    <message>
        <source>Who labelled the data</source>
        <extracomment>topics</extracomment>
        <translation>Quién etiquetó los datos</translation>
    </message>
    <message>
        <source>Blinding</source>
        <extracomment>topics</extracomment>
        <translation>Cegamiento</translation>
    </message>
    <message>
        <source>Predictors</source>
        <extracomment>topics</extracomment>
        <translation>Predictores</translation>
    </message>
    <message>
        <source>Acquisition and devices</source>
        <extracomment>topics</extracomment>
        <translation>Adquisición y equipos</translation>
    </message>
    <message>
        <source>Sample size justification</source>
        <extracomment>topics</extracomment>
        <translation>Justificación del tamaño muestral</translation>
    </message>
    <message>
        <source>Data cleaning</source>
        <extracomment>topics</extracomment>
        <translation>Limpieza de los datos</translation>
    </message>
    <message>
        <source>Preprocessing and feature extraction</source>
        <extracomment>topics</extracomment>
        <translation>Preprocesamiento y extracción de variables</translation>
    </message>
    <message>
        <source>Scaling and normalisation</source>
        <extracomment>topics</extracomment>
        <translation>Escalado y normalización</translation>
    </message>
    <message>
        <source>Selection of predictors</source>
        <extracomment>topics</extracomment>
        <translation>Selección de predictores</translation>
    </message>
    <message>
        <source>Division of the data</source>
        <extracomment>topics</extracomment>
        <translation>Partición de los datos</translation>
    </message>
    <message>
        <source>Type of model</source>
        <extracomment>topics</extracomment>
        <translation>Tipo de modelo</translation>
    </message>
    <message>
        <source>Training procedure</source>
        <extracomment>topics</extracomment>
        <translation>Procedimiento de entrenamiento</translation>
    </message>
    <message>
        <source>Cross-validation or bootstrapping</source>
        <extracomment>topics</extracomment>
        <translation>Validación cruzada o bootstrap</translation>
    </message>
    <message>
        <source>Comparison with alternatives</source>
        <extracomment>topics</extracomment>
        <translation>Comparación con alternativas</translation>
    </message>
    <message>
        <source>Decision threshold</source>
        <extracomment>topics</extracomment>
        <translation>Umbral de decisión</translation>
    </message>
    <message>
        <source>Performance measures</source>
        <extracomment>topics</extracomment>
        <translation>Medidas de rendimiento</translation>
    </message>
    <message>
        <source>Statistical analysis</source>
        <extracomment>topics</extracomment>
        <translation>Análisis estadístico</translation>
    </message>
    <message>
        <source>Software and hardware</source>
        <extracomment>topics</extracomment>
        <translation>Software y hardware</translation>
    </message>
    <message>
        <source>Main results</source>
        <extracomment>topics</extracomment>
        <translation>Resultados principales</translation>
    </message>
    <message>
        <source>Performance in subgroups</source>
        <extracomment>topics</extracomment>
        <translation>Rendimiento en subgrupos</translation>
    </message>
    <message>
        <source>Error analysis</source>
        <extracomment>topics</extracomment>
        <translation>Análisis de errores</translation>
    </message>
    <message>
        <source>The final model in full</source>
        <extracomment>topics</extracomment>
        <translation>El modelo final completo</translation>
    </message>
    <message>
        <source>Updating and monitoring</source>
        <extracomment>topics</extracomment>
        <translation>Actualización y vigilancia</translation>
    </message>
    <message>
        <source>Involvement of clinicians</source>
        <extracomment>topics</extracomment>
        <translation>Participación de clínicos</translation>
    </message>
    <message>
        <source>Patient and public involvement</source>
        <extracomment>topics</extracomment>
        <translation>Participación de pacientes y público</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <extracomment>topics</extracomment>
        <translation>Conclusiones</translation>
    </message>
    <message>
        <source>Ethics and consent</source>
        <extracomment>topics</extracomment>
        <translation>Ética y consentimiento</translation>
    </message>
    <message>
        <source>Protocol and registration</source>
        <extracomment>topics</extracomment>
        <translation>Protocolo y registro</translation>
    </message>
    <message>
        <source>Reporting guideline</source>
        <extracomment>topics</extracomment>
        <translation>Guía de publicación</translation>
    </message>
    <message>
        <source>Data availability</source>
        <extracomment>topics</extracomment>
        <translation>Disponibilidad de los datos</translation>
    </message>
    <message>
        <source>Code availability</source>
        <extracomment>topics</extracomment>
        <translation>Disponibilidad del código</translation>
    </message>
    <message>
        <source>Funding</source>
        <extracomment>topics</extracomment>
        <translation>Financiación</translation>
    </message>
    <message>
        <source>Conflicts of interest</source>
        <extracomment>topics</extracomment>
        <translation>Conflictos de intereses</translation>
    </message>
    <message>
        <source>This is Caveat&apos;s own list, which draws on the two articles cited. The questions, their numbers and their wording are ours. This is not a published instrument, and it has not been validated. The default severities are model-labelled and have not been checked by clinicians.</source>
        <extracomment>quick</extracomment>
        <translation>Es una lista propia de Caveat, basada en los dos artículos citados. Las preguntas, su numeración y su redacción son nuestras. No es un instrumento publicado ni se ha validado. Las gravedades predeterminadas las asignó un modelo de lenguaje y no las han comprobado clínicos.</translation>
    </message>
    <message>
        <source>The source or suitability of the data is unclear</source>
        <extracomment>quick</extracomment>
        <translation>No está claro el origen o la idoneidad de los datos</translation>
    </message>
    <message>
        <source>Calibration is not shown</source>
        <extracomment>quick</extracomment>
        <translation>No se muestra la calibración</translation>
    </message>
    <message>
        <source>Please define the outcome and say how it was confirmed. If the outcome lies in the future, please also give the period covered and explain how shorter follow-up was handled.</source>
        <extracomment>quick</extracomment>
        <translation>Por favor, definan el desenlace e indiquen cómo se confirmó. Si el desenlace es futuro, indiquen también el periodo que abarca y cómo se trataron los seguimientos más cortos.</translation>
    </message>
    <message>
        <source>There are enough events to build and test the model</source>
        <extracomment>quick</extracomment>
        <translation>Hay eventos suficientes para desarrollar y probar el modelo</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language. Say so if a model made the translation.</extracomment>
        <translation>Español (traducido por un modelo)</translation>
    </message>
</context>
<context>
    <name>caveat::AcrossView</name>
    <message>
        <source>Save figure…</source>
        <translation>Guardar figura…</translation>
    </message>
    <message>
        <source>Table for robvis</source>
        <translation>Tabla para robvis</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>← Library</source>
        <translation>← Biblioteca</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Semáforos</translation>
    </message>
    <message>
        <source>Summary bars</source>
        <translation>Barras de resumen</translation>
    </message>
    <message>
        <source>Adherence to each item</source>
        <translation>Cumplimiento por ítem</translation>
    </message>
    <message>
        <source>Commonest flags</source>
        <translation>Alertas más frecuentes</translation>
    </message>
    <message>
        <source>Across papers</source>
        <translation>Síntesis</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Whose answers</source>
        <translation>Respuestas de quién</translation>
    </message>
    <message>
        <source>Reading the answers…</source>
        <translation>Leyendo las respuestas…</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mías</translation>
    </message>
    <message numerus="yes">
        <source>From %n paper(s).</source>
        <translation>
            <numerusform>Según %n artículo.</numerusform>
            <numerusform>Según %n artículos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n with no such answers.</source>
        <translation>
            <numerusform>Se excluye %n sin esas respuestas.</numerusform>
            <numerusform>Se excluyen %n sin esas respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>None of these papers has any answers yet. The figures appear here once you have appraised some.</source>
        <translation>Ninguno de estos artículos tiene respuestas aún. Las figuras aparecerán aquí cuando haya evaluado algunos.</translation>
    </message>
    <message>
        <source>You have no answers on this checklist. Choose whose answers to show.</source>
        <translation>Usted no tiene respuestas en esta lista. Elija de quién mostrar las respuestas.</translation>
    </message>
    <message>
        <source>The answers given so far raise no flags.</source>
        <translation>Las respuestas dadas hasta ahora no generan alertas.</translation>
    </message>
    <message>
        <source>Nothing on this checklist applies to these papers.</source>
        <translation>Nada de esta lista se aplica a estos artículos.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>caveat::AgreementPage</name>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Which papers</source>
        <translation>Qué artículos</translation>
    </message>
    <message>
        <source>This paper</source>
        <translation>Este artículo</translation>
    </message>
    <message>
        <source>All papers in the project</source>
        <translation>Todos los artículos del proyecto</translation>
    </message>
    <message>
        <source>Agreement by section and item</source>
        <translation>Concordancia por sección e ítem</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>Leyendo el proyecto…</translation>
    </message>
    <message>
        <source>Save the agreement table</source>
        <translation>Guardar la tabla de concordancia</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>concordancia</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Section and item</source>
        <translation>Sección e ítem</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Valorados</translation>
    </message>
    <message>
        <source>no interval</source>
        <translation>sin intervalo</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>Intervalo del 95 %: %1</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Reading of kappa</source>
        <translation>Interpretación de kappa</translation>
    </message>
    <message>
        <source>An item’s own kappa needs several papers.</source>
        <translation>Para el kappa de un solo ítem hacen falta varios artículos.</translation>
    </message>
    <message numerus="yes">
        <source>From %n paper(s) with two or more reviewers, on the study as a whole; any that you have begun but not finished is left out.</source>
        <translation>
            <numerusform>Según %n artículo con dos o más revisores, sobre el estudio en conjunto; se excluye cualquiera que usted haya empezado y no terminado.</numerusform>
            <numerusform>Según %n artículos con dos o más revisores, sobre el estudio en conjunto; se excluye cualquiera que usted haya empezado y no terminado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sections and the overall figures count questions, not judgements. Brackets hold 95% intervals; the words for kappa are those of Landis and Koch.</source>
        <translation>Las secciones y las cifras globales cuentan preguntas, no juicios. Entre paréntesis, los intervalos del 95 %; los calificativos de kappa son los de Landis y Koch.</translation>
    </message>
</context>
<context>
    <name>caveat::AnswerNotices</name>
    <message>
        <source>This question does not apply</source>
        <translation>Esta pregunta no procede</translation>
    </message>
    <message>
        <source>The study&apos;s profile, the kind of result or an earlier answer has switched it off.</source>
        <translation>La ha desactivado el perfil del estudio, el tipo de resultado o una respuesta anterior.</translation>
    </message>
    <message>
        <source>This answer was changed in two places</source>
        <translation>Esta respuesta se cambió en dos lugares</translation>
    </message>
    <message>
        <source>Choose the one to keep.</source>
        <translation>Elija cuál conservar.</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Sin responder</translation>
    </message>
    <message numerus="yes">
        <source>%n quote(s)</source>
        <translation>
            <numerusform>%n cita</numerusform>
            <numerusform>%n citas</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>As for the whole study</source>
        <translation>Igual que en todo el estudio</translation>
    </message>
    <message>
        <source>Answer here only if this result differs.</source>
        <translation>Responda aquí solo si este resultado difiere.</translation>
    </message>
    <message>
        <source>%1 %2 query for the authors</source>
        <translation>%1 Consulta a los autores: %2</translation>
    </message>
    <message>
        <source>%1 %2 flag</source>
        <translation>%1 Alerta: %2</translation>
    </message>
    <message>
        <source>The review question</source>
        <translation>La pregunta de la revisión</translation>
    </message>
    <message>
        <source>None is set yet. Write it on the checklist&apos;s own page, at its name on the left.</source>
        <translation>Aún no se ha definido. Escríbala en la página de la lista, que se abre desde su nombre, a la izquierda.</translation>
    </message>
    <message>
        <source>No suggestion yet</source>
        <translation>Aún no hay sugerencia</translation>
    </message>
    <message>
        <source>The rule needs the answers that come before this one.</source>
        <translation>La regla necesita las respuestas anteriores a esta.</translation>
    </message>
    <message>
        <source>The rule suggests: %1</source>
        <translation>La regla sugiere: %1</translation>
    </message>
    <message>
        <source>You have judged otherwise. Give your reason in the note below.</source>
        <translation>Su juicio es otro. Indique el motivo en la nota de abajo.</translation>
    </message>
    <message>
        <source>Choose it to confirm, or choose another and give your reason.</source>
        <translation>Elija esa opción para confirmarla, o elija otra e indique el motivo.</translation>
    </message>
    <message>
        <source>You gave the opposite answer to the same thing</source>
        <translation>Dio la respuesta contraria a la misma cuestión</translation>
    </message>
    <message>
        <source>Your related answers</source>
        <translation>Sus respuestas relacionadas</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>In round %1 you answered: %2</source>
        <translation>En la ronda %1 respondió: %2</translation>
    </message>
    <message>
        <source>Answer the same</source>
        <translation>Responder igual</translation>
    </message>
    <message>
        <source>The worked example says: %1</source>
        <translation>El ejemplo resuelto dice: %1</translation>
    </message>
    <message>
        <source>Answer, and the worked example&apos;s answer appears here.</source>
        <translation>Responda y aquí aparecerá la respuesta del ejemplo resuelto.</translation>
    </message>
</context>
<context>
    <name>caveat::AppraiseScreen</name>
    <message>
        <source>Pin (Q)</source>
        <translation>Fijar (Q)</translation>
    </message>
    <message>
        <source>Check these numbers (K)</source>
        <translation>Comprobar estas cifras (K)</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentar</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Comments (%1)</source>
        <translation>Comentarios (%1)</translation>
    </message>
</context>
<context>
    <name>caveat::Assessment</name>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2 (%3)</translation>
    </message>
    <message>
        <source>Note to the authors</source>
        <translation>Nota a los autores</translation>
    </message>
    <message>
        <source>Note to the authors: what was done, and what is still needed. It goes into the report.</source>
        <translation>Nota a los autores: qué se hizo y qué falta todavía. Va al informe.</translation>
    </message>
    <message>
        <source>Your assessment</source>
        <translation>Su valoración</translation>
    </message>
    <message>
        <source>To the report →</source>
        <translation>Al informe →</translation>
    </message>
    <message>
        <source>Next point →</source>
        <translation>Siguiente punto →</translation>
    </message>
</context>
<context>
    <name>caveat::BackupDialog</name>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Caveat backs up the open project every five minutes. A backup is restored as a new project, so nothing is overwritten.</source>
        <translation>Caveat hace una copia de seguridad del proyecto abierto cada cinco minutos. Las copias se restauran como proyectos nuevos, de modo que no se sobrescribe nada.</translation>
    </message>
    <message>
        <source>Restore as…</source>
        <translation>Restaurar como…</translation>
    </message>
    <message>
        <source>Delete these backups…</source>
        <translation>Eliminar estas copias…</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) stored</source>
        <translation>
            <numerusform>%1 · %Ln cambio guardado</numerusform>
            <numerusform>%1 · %Ln cambios guardados</numerusform>
        </translation>
    </message>
    <message>
        <source>This project has no backup yet.</source>
        <translation>Este proyecto aún no tiene copias de seguridad.</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Se guardan en %1</translation>
    </message>
    <message>
        <source>%1 restored.caveat</source>
        <translation>%1 restaurado.caveat</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>Restaurar como</translation>
    </message>
    <message>
        <source>Caveat project (*.caveat)</source>
        <translation>Proyecto de Caveat (*.caveat)</translation>
    </message>
    <message>
        <source>This is the backup from %1, saved as %2.</source>
        <translation>Esta es la copia de seguridad del %1, guardada como %2.</translation>
    </message>
    <message>
        <source>Delete every backup of %1? The project itself is not touched, and is backed up again whenever it is open.</source>
        <translation>¿Eliminar todas las copias de seguridad de %1? El proyecto no se modifica, y se volverá a copiar siempre que esté abierto.</translation>
    </message>
    <message>
        <source>Delete the backups</source>
        <translation>Eliminar las copias</translation>
    </message>
</context>
<context>
    <name>caveat::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>caveat::ChartsPage</name>
    <message>
        <source>Reviewers in the chart</source>
        <translation>Revisores del gráfico</translation>
    </message>
    <message>
        <source>Whose answers to draw</source>
        <translation>De quién dibujar las respuestas</translation>
    </message>
    <message>
        <source>Each shows the share of a section’s answered questions that were met. Where they lie apart, the group reads the paper differently. None is a score.</source>
        <translation>Cada trazo muestra qué proporción de las preguntas respondidas de una sección se cumple. Donde se separan, el grupo lee el artículo de forma distinta. Ninguno es una puntuación.</translation>
    </message>
    <message>
        <source>%1: everyone’s answers together, and a line for each</source>
        <translation>%1: las respuestas de todos en conjunto y una línea por persona</translation>
    </message>
</context>
<context>
    <name>caveat::CheckPane</name>
    <message>
        <source>New check</source>
        <translation>Nueva comprobación</translation>
    </message>
    <message>
        <source>Name of this check</source>
        <translation>Nombre de esta comprobación</translation>
    </message>
    <message>
        <source>Name, such as “Table 4, test set”</source>
        <translation>Nombre, como «Tabla 4, prueba»</translation>
    </message>
    <message>
        <source>Remove check</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Severity of the flag</source>
        <translation>Gravedad de la alerta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>check of numbers</source>
        <translation>comprobación de cifras</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>alerta</translation>
    </message>
    <message>
        <source>removal of a check</source>
        <translation>eliminación de una comprobación</translation>
    </message>
    <message>
        <source>Open a paper to save checks with it.</source>
        <translation>Abra un artículo para guardar comprobaciones con él.</translation>
    </message>
    <message>
        <source>Unconfirmed, and not saved.</source>
        <translation>Sin confirmar y sin guardar.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved with this paper.</source>
        <translation>Guardada con este artículo.</translation>
    </message>
    <message>
        <source>The last result stays saved until there is a new one.</source>
        <translation>El último resultado sigue guardado hasta que haya otro.</translation>
    </message>
    <message>
        <source>It is saved with the paper once there is a result.</source>
        <translation>Se guarda con el artículo cuando hay un resultado.</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Alerta añadida</translation>
    </message>
    <message>
        <source>Update the flag</source>
        <translation>Actualizar alerta</translation>
    </message>
    <message>
        <source>Add as a flag</source>
        <translation>Añadir alerta</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Show in the paper</source>
        <translation>Ver en el artículo</translation>
    </message>
    <message>
        <source>Confirm and save</source>
        <translation>Confirmar y guardar</translation>
    </message>
</context>
<context>
    <name>caveat::ChecklistChooser</name>
    <message>
        <source>Add a checklist</source>
        <translation>Añadir una lista de verificación</translation>
    </message>
    <message>
        <source>Load your own…</source>
        <translation>Cargar una propia…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The quotes that you have pinned are offered again in every checklist.</source>
        <translation>Las citas que ha fijado se ofrecen de nuevo en todas las listas.</translation>
    </message>
    <message>
        <source>This project&apos;s own</source>
        <translation>Propias de este proyecto</translation>
    </message>
    <message>
        <source>For most papers (the profile on the overview narrows this)</source>
        <translation>Para la mayoría de los artículos (el perfil de la vista general lo acota)</translation>
    </message>
    <message>
        <source>Recommended for this paper&apos;s profile</source>
        <translation>Recomendadas para el perfil de este artículo</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otras</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation>
            <numerusform>%1 (%n ítem)</numerusform>
            <numerusform>%1 (%n ítems)</numerusform>
        </translation>
    </message>
    <message>
        <source>Load a checklist</source>
        <translation>Cargar una lista</translation>
    </message>
    <message>
        <source>Checklist (*.json)</source>
        <translation>Lista de verificación (*.json)</translation>
    </message>
</context>
<context>
    <name>caveat::ChecklistPanel</name>
    <message>
        <source>To the questions →</source>
        <translation>A las preguntas →</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Remove from this paper</source>
        <translation>Quitar de este artículo</translation>
    </message>
    <message>
        <source>Remove this checklist from the paper, with your answers to it?</source>
        <translation>¿Quitar esta lista del artículo, junto con las respuestas que dio en ella?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Review question</source>
        <translation>Pregunta de la revisión</translation>
    </message>
    <message>
        <source>Intended use, patients, predictors and outcome. Applicability is judged against this.</source>
        <translation>Uso previsto, pacientes, predictores y desenlace. La aplicabilidad se juzga respecto a esto.</translation>
    </message>
    <message>
        <source>Review question, for the whole project</source>
        <translation>Pregunta de la revisión, para todo el proyecto</translation>
    </message>
    <message>
        <source>Source, and version %1 of the wording</source>
        <translation>Fuente, y versión %1 de la redacción</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s)</source>
        <translation>
            <numerusform>%1: %n ítem</numerusform>
            <numerusform>%1: %n ítems</numerusform>
        </translation>
    </message>
    <message>
        <source>change view</source>
        <translation>cambio de vista</translation>
    </message>
    <message>
        <source>These share one set of answers.</source>
        <translation>Comparten las mismas respuestas.</translation>
    </message>
    <message>
        <source>Save the checklist, to start your own from</source>
        <translation>Guardar la lista como base para una propia</translation>
    </message>
    <message>
        <source>Checklist (*.json)</source>
        <translation>Lista de verificación (*.json)</translation>
    </message>
</context>
<context>
    <name>caveat::CommentsPanel</name>
    <message>
        <source>Mark a figure</source>
        <translation>Marcar una figura</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Drag a rectangle round the figure or table. Esc cancels.</source>
        <translation>Trace un rectángulo alrededor de la figura o tabla. Esc cancela.</translation>
    </message>
    <message>
        <source>Select words in the paper and choose Comment, or mark a figure in a PDF. Comments go into the annotated PDF; those that you make points go into the report too.</source>
        <translation>Seleccione texto del artículo y elija Comentar, o marque una figura en un PDF. Los comentarios van al PDF anotado; los que convierta en puntos van también al informe.</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Your comment, for the authors</source>
        <translation>Su comentario, para los autores</translation>
    </message>
    <message>
        <source>Whether it is a point of the report</source>
        <translation>Si es un punto del informe</translation>
    </message>
    <message>
        <source>Comment only</source>
        <translation>Solo comentario</translation>
    </message>
    <message>
        <source>Minor point</source>
        <translation>Punto menor</translation>
    </message>
    <message>
        <source>Major point</source>
        <translation>Punto mayor</translation>
    </message>
    <message>
        <source>Critical point</source>
        <translation>Punto crítico</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>change of severity</source>
        <translation>cambio de gravedad</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>remove comment</source>
        <translation>eliminación de comentario</translation>
    </message>
    <message>
        <source>Comment removed.</source>
        <translation>Se quitó el comentario.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Recuperar</translation>
    </message>
</context>
<context>
    <name>caveat::CompareScreen</name>
    <message>
        <source>Which checklist</source>
        <translation>Qué lista</translation>
    </message>
    <message>
        <source>Which result</source>
        <translation>Qué resultado</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Combinar…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Full screen, for the meeting (F5)</source>
        <translation>Pantalla completa, para la reunión (F5)</translation>
    </message>
    <message>
        <source>Appraise it yourself</source>
        <translation>Hacer mi evaluación</translation>
    </message>
    <message>
        <source>Read this paper with colleagues</source>
        <translation>Lea este artículo con sus colegas</translation>
    </message>
    <message>
        <source>It all goes by files that you send as you like. There is no server and no account.</source>
        <translation>Todo se hace con archivos que usted envía como quiera. No hay servidor ni cuenta.</translation>
    </message>
    <message>
        <source>1  Share</source>
        <translation>1  Compartir</translation>
    </message>
    <message>
        <source>Save a copy of the paper with nobody’s answers in it, and send it to everyone.</source>
        <translation>Guarde una copia del artículo sin las respuestas de nadie y envíela a todos.</translation>
    </message>
    <message>
        <source>2  Answer apart</source>
        <translation>2  Responder por separado</translation>
    </message>
    <message>
        <source>Each person opens the file in Caveat, answers in it, and sends it back.</source>
        <translation>Cada persona abre el archivo en Caveat, responde en él y lo devuelve.</translation>
    </message>
    <message>
        <source>3  Merge</source>
        <translation>3  Combinar</translation>
    </message>
    <message>
        <source>Take in their files. Here you then see where you differ, and settle a consensus.</source>
        <translation>Incorpore los archivos. Aquí verá en qué discrepan y podrán llegar a un consenso.</translation>
    </message>
    <message>
        <source>Go to my appraisal</source>
        <translation>Ir a mi evaluación</translation>
    </message>
    <message>
        <source>Show their answers now</source>
        <translation>Ver ya sus respuestas</translation>
    </message>
    <message>
        <source>Others’ answers are hidden</source>
        <translation>Las respuestas de los demás están ocultas</translation>
    </message>
    <message>
        <source>The item chosen</source>
        <translation>El ítem elegido</translation>
    </message>
    <message>
        <source>Summary of the consensus</source>
        <translation>Resumen del consenso</translation>
    </message>
    <message>
        <source>A dot marks a note or quote. Keys 1 to 9 set the consensus.</source>
        <translation>Un punto indica una nota o cita. Las teclas 1 a 9 fijan el consenso.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Whole study</source>
        <translation>Todo el estudio</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) at the top had an answer changed in two places. Choose the version to keep.</source>
        <translation>
            <numerusform>%n ítem, al principio, tiene una respuesta cambiada en dos lugares. Elija qué versión conservar.</numerusform>
            <numerusform>%n ítems, al principio, tienen una respuesta cambiada en dos lugares. Elija qué versión conservar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everyone used the same version of this checklist. Items are matched by their ids, and their wording may differ.</source>
        <translation>No todos usaron la misma versión de esta lista. Los ítems se emparejan por su id, y su redacción puede diferir.</translation>
    </message>
    <message>
        <source>This project has answers from %1.</source>
        <translation>Este proyecto tiene respuestas de %1.</translation>
    </message>
    <message>
        <source>You have not answered “%1” yourself. If you are only chairing, go ahead and look.</source>
        <translation>Usted no ha respondido «%1». Si solo modera la sesión, puede mirarlas.</translation>
    </message>
    <message>
        <source>So that yours stay your own, they show when you finish: you have answered %1 of %2.</source>
        <translation>Para que no influyan en las suyas, se mostrarán cuando termine: ha respondido %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n unanimous answer(s)</source>
        <translation>
            <numerusform>Aceptar %n respuesta unánime</numerusform>
            <numerusform>Aceptar %n respuestas unánimes</numerusform>
        </translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
</context>
<context>
    <name>caveat::Discussion</name>
    <message>
        <source>consensus</source>
        <translation>consenso</translation>
    </message>
    <message>
        <source>consensus note</source>
        <translation>nota del consenso</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>veredicto</translation>
    </message>
    <message>
        <source>choice of version</source>
        <translation>elección de versión</translation>
    </message>
</context>
<context>
    <name>caveat::DocumentPane</name>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Adjuntar un archivo…</translation>
    </message>
    <message>
        <source>Main text</source>
        <translation>Texto principal</translation>
    </message>
    <message>
        <source>This paper has no file. You can appraise it as it is, from a printed copy, or attach one.</source>
        <translation>Este artículo no tiene archivo. Puede evaluarlo así, con una copia impresa, o adjuntar uno.</translation>
    </message>
</context>
<context>
    <name>caveat::EraseDialog</name>
    <message>
        <source>Erase for good</source>
        <translation>Borrar definitivamente</translation>
    </message>
    <message>
        <source>The files of these papers, and everyone&apos;s answers and notes on them, will be erased from the project. This cannot be undone. Copies and reports that you have saved are not touched.</source>
        <translation>Se borrarán del proyecto los archivos de estos artículos y las respuestas y notas de todos los revisores. No se puede deshacer. Las copias y los informes que haya guardado no se modifican.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Papers to erase</source>
        <translation>Artículos que se borrarán</translation>
    </message>
    <message>
        <source>Erase them from this project&apos;s backups too</source>
        <translation>Borrarlos también de las copias de seguridad</translation>
    </message>
    <message>
        <source>Otherwise they stay there until those backups are replaced.</source>
        <translation>Si no, seguirán en ellas hasta que esas copias se sustituyan.</translation>
    </message>
    <message>
        <source>Erased from the project.</source>
        <translation>Borrado del proyecto.</translation>
    </message>
    <message>
        <source>Erased from the project and its backups.</source>
        <translation>Borrado del proyecto y de sus copias de seguridad.</translation>
    </message>
    <message>
        <source>Erased from the project, but not from every backup. %1</source>
        <translation>Borrado del proyecto, pero no de todas las copias de seguridad. %1</translation>
    </message>
</context>
<context>
    <name>caveat::FileChoices</name>
    <message>
        <source>The file holds</source>
        <translation>El archivo contiene</translation>
    </message>
    <message>
        <source>risks of an event</source>
        <translation>riesgos de un evento</translation>
    </message>
    <message>
        <source>two measurements</source>
        <translation>dos mediciones</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Modelo base</translation>
    </message>
    <message>
        <source>Model&apos;s value</source>
        <translation>Valor del modelo</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Names in row</source>
        <translation>Fila de nombres</translation>
    </message>
    <message>
        <source>The event is</source>
        <translation>El evento es</translation>
    </message>
    <message>
        <source>Risks are</source>
        <translation>Los riesgos son</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>de 0 a 1</translation>
    </message>
    <message>
        <source>percentages</source>
        <translation>porcentajes</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>point (1.5)</source>
        <translation>punto (1.5)</translation>
    </message>
    <message>
        <source>comma (1,5)</source>
        <translation>coma (1,5)</translation>
    </message>
    <message>
        <source>Leave out incomplete rows</source>
        <translation>Omitir filas incompletas</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>caveat::FilterBar</name>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Cualquier etiqueta</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Flagged or not</source>
        <translation>Con o sin alertas</translation>
    </message>
    <message>
        <source>A critical flag</source>
        <translation>Alerta crítica</translation>
    </message>
    <message>
        <source>A critical or major flag</source>
        <translation>Alerta crítica o mayor</translation>
    </message>
    <message>
        <source>At least one flag</source>
        <translation>Al menos una alerta</translation>
    </message>
    <message>
        <source>A query</source>
        <translation>Alguna consulta</translation>
    </message>
    <message>
        <source>Finished, with no flag or query</source>
        <translation>Terminado, sin alertas ni consultas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Any progress</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>No document yet</source>
        <translation>Aún sin documento</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todos</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Search citations, abstracts, full texts and your notes</source>
        <translation>Buscar en referencias, resúmenes, textos completos y sus notas</translation>
    </message>
</context>
<context>
    <name>caveat::FitPage</name>
    <message>
        <source>Sensitivity (recall)</source>
        <translation>Sensibilidad (recall)</translation>
    </message>
    <message>
        <source>PPV (precision)</source>
        <translation>VPP (precisión)</translation>
    </message>
    <message>
        <source>Fowlkes-Mallows</source>
        <translation>Fowlkes-Mallows</translation>
    </message>
    <message>
        <source>Scores, as printed</source>
        <translation>Métricas, tal como se publican</translation>
    </message>
    <message>
        <source>Cases in that test, if the paper says</source>
        <translation>Casos en esa prueba, si constan</translation>
    </message>
    <message>
        <source>With the condition</source>
        <translation>Con la afección</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Sin ella</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>any two of these, or this alone</source>
        <translation>dos de los tres, o solo este</translation>
    </message>
    <message>
        <source>Are the scores averages?</source>
        <translation>¿Las métricas son promedios?</translation>
    </message>
    <message>
        <source>No, or the paper does not say</source>
        <translation>No, o el artículo no lo dice</translation>
    </message>
    <message>
        <source>Yes, over folds or repeats</source>
        <translation>Sí, de pliegues o repeticiones</translation>
    </message>
    <message>
        <source>Yes, over classes (macro or weighted)</source>
        <translation>Sí, de clases (macro o ponderado)</translation>
    </message>
    <message>
        <source>Tables that fit</source>
        <translation>Tablas que cuadran</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Type the scores of one model on one test set</source>
        <translation>Escriba las métricas de un modelo en un conjunto de prueba</translation>
    </message>
    <message>
        <source>Any form will do, such as 0.81, 81.0% or 81,0, but keep every digit: 0.80 says more than 0.8. One score is enough with the counts, and three without them. You can also select a passage in the paper and check it from there.</source>
        <translation>Sirve cualquier formato, como 0,81, 81,0% u 81.0, pero conserve todos los dígitos: 0,80 dice más que 0,8. Basta una métrica con los recuentos, o tres sin ellos. También puede seleccionar un pasaje del artículo y comprobarlo desde allí.</translation>
    </message>
    <message>
        <source>Found (TP)</source>
        <translation>Detectados (VP)</translation>
    </message>
    <message>
        <source>Missed (FN)</source>
        <translation>No detectados (FN)</translation>
    </message>
    <message>
        <source>False alarms (FP)</source>
        <translation>Falsas alarmas (FP)</translation>
    </message>
    <message>
        <source>Cleared (TN)</source>
        <translation>Descartados (VN)</translation>
    </message>
    <message>
        <source>Open as 2×2 table</source>
        <translation>Abrir como tabla 2×2</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Hay más.</translation>
    </message>
</context>
<context>
    <name>caveat::FormPage</name>
    <message>
        <source>Working</source>
        <translation>Cálculos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>More is needed</source>
        <translation>Faltan datos</translation>
    </message>
    <message>
        <source>Check “%1”</source>
        <translation>Revise «%1»</translation>
    </message>
    <message>
        <source>Check the figures</source>
        <translation>Revise las cifras</translation>
    </message>
</context>
<context>
    <name>caveat::Glance</name>
    <message>
        <source>At a glance</source>
        <translation>De un vistazo</translation>
    </message>
    <message>
        <source>Suggestions are off. The View menu turns them on.</source>
        <translation>Las sugerencias están desactivadas. Se activan en el menú Ver.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Says it was not done, or is not available</source>
        <translation>Dice que no se hizo o que no está disponible</translation>
    </message>
    <message>
        <source>No passage found</source>
        <translation>No se encontró ningún pasaje</translation>
    </message>
    <message>
        <source>Has a passage on</source>
        <translation>Tiene un pasaje sobre</translation>
    </message>
    <message>
        <source>No text to search in %1. You can still read and appraise it.</source>
        <translation>No hay texto en el que buscar en %1. Aun así, puede leerlo y evaluarlo.</translation>
    </message>
    <message>
        <source>Found by a word search, which can be wrong. Click a topic to read its passage.</source>
        <translation>Procede de una búsqueda de palabras, que puede fallar. Haga clic en un tema para leer su pasaje.</translation>
    </message>
    <message>
        <source>Scores that may not fit (unconfirmed)</source>
        <translation>Métricas que quizá no cuadren (sin confirmar)</translation>
    </message>
    <message>
        <source>Scores that agree (unconfirmed)</source>
        <translation>Métricas que cuadran (sin confirmar)</translation>
    </message>
    <message>
        <source>Show the passage</source>
        <translation>Ver el pasaje</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Ver %1</translation>
    </message>
    <message>
        <source>Check the numbers</source>
        <translation>Comprobar las cifras</translation>
    </message>
</context>
<context>
    <name>caveat::GlossaryWindow</name>
    <message>
        <source>No entry has those words.</source>
        <translation>Ninguna entrada contiene esas palabras.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Buscar en el glosario</translation>
    </message>
    <message>
        <source>A word from machine learning or from clinical statistics</source>
        <translation>Un término de aprendizaje automático o de estadística clínica</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
</context>
<context>
    <name>caveat::Guidance</name>
    <message>
        <source>Why it matters</source>
        <translation>Por qué importa</translation>
    </message>
    <message>
        <source>A good answer</source>
        <translation>Una buena respuesta</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde buscar</translation>
    </message>
    <message>
        <source>What to ask of the authors</source>
        <translation>Qué pedir a los autores</translation>
    </message>
    <message>
        <source>This question is our addition to %1.</source>
        <translation>Esta pregunta es un añadido nuestro a %1.</translation>
    </message>
    <message>
        <source>Check that the scores fit…</source>
        <translation>Comprobar si las métricas cuadran…</translation>
    </message>
    <message>
        <source>Work out the 2×2 table…</source>
        <translation>Calcular la tabla 2×2…</translation>
    </message>
    <message>
        <source>Check the sample size…</source>
        <translation>Comprobar el tamaño muestral…</translation>
    </message>
    <message>
        <source>Audit the data split…</source>
        <translation>Revisar la partición de los datos…</translation>
    </message>
    <message>
        <source>Analyse a file of predictions…</source>
        <translation>Analizar un archivo de predicciones…</translation>
    </message>
</context>
<context>
    <name>caveat::Header</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Appraise</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Your name as reviewer</source>
        <translation>Su nombre como revisor</translation>
    </message>
    <message>
        <source>Reviewer: your name</source>
        <translation>Revisor: su nombre</translation>
    </message>
    <message>
        <source>Shown to colleagues and on the appraisal report</source>
        <translation>Se muestra a sus colegas y en el informe de evaluación</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
</context>
<context>
    <name>caveat::IconArray</name>
    <message>
        <source>%1 found</source>
        <translation>Detectados: %1</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>No detectados: %1</translation>
    </message>
    <message>
        <source>%1 falsely alarmed</source>
        <translation>Falsas alarmas: %1</translation>
    </message>
    <message>
        <source>%1 rightly cleared</source>
        <translation>Bien descartados: %1</translation>
    </message>
</context>
<context>
    <name>caveat::InlineEditor</name>
    <message>
        <source>Required. It is shown in the report.</source>
        <translation>Obligatorio. Aparece en el informe.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The point in one line</source>
        <translation>El punto en una línea</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Usar la predeterminada</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>caveat::Intake</name>
    <message>
        <source>Add papers or references</source>
        <translation>Añadir artículos o referencias</translation>
    </message>
    <message>
        <source>Papers and reference exports (*.pdf *.xml *.nxml *.docx *.ris *.nbib *.bib *.json *.ciw *.enw *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Artículos y referencias exportadas (*.pdf *.xml *.nxml *.docx *.ris *.nbib *.bib *.json *.ciw *.enw *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Adjuntar archivos</translation>
    </message>
    <message>
        <source>Papers (*.pdf *.xml *.nxml *.docx);;All files (*)</source>
        <translation>Artículos (*.pdf *.xml *.nxml *.docx);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>There are no PDF, JATS or Word files or reference exports in %1.</source>
        <translation>No hay archivos PDF, JATS o Word ni referencias exportadas en %1.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2: %3</source>
        <translation>Leyendo el archivo %1 de %2: %3</translation>
    </message>
    <message>
        <source>%1 is a list of references, which cannot be attached to a paper.</source>
        <translation>%1 es una lista de referencias y no se puede adjuntar a un artículo.</translation>
    </message>
    <message>
        <source>Adding references: %1 of %2</source>
        <translation>Añadiendo referencias: %1 de %2</translation>
    </message>
</context>
<context>
    <name>caveat::IntakeStatus</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Progress of the import</source>
        <translation>Progreso de la importación</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Omitir este archivo</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>Se detuvo la importación.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) read.</source>
        <translation>
            <numerusform>%n registro leído.</numerusform>
            <numerusform>%n registros leídos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n más.</numerusform>
            <numerusform>No se pudieron leer %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>Guardar la lista…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Guardar la lista</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>No importados</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>%1 was saved in another encoding than UTF-8. Choose the one in which the lines below look right.</source>
        <translation>%1 se guardó con una codificación distinta de UTF-8. Elija aquella con la que se vean bien las líneas de abajo.</translation>
    </message>
</context>
<context>
    <name>caveat::ItemDiscussion</name>
    <message>
        <source>Note on the consensus</source>
        <translation>Nota del consenso</translation>
    </message>
    <message>
        <source>Why the group settled on it (goes in the report)</source>
        <translation>Por qué lo acordó el grupo (va al informe)</translation>
    </message>
    <message>
        <source>Choose the consensus. Nobody’s own answer changes.</source>
        <translation>Elija el consenso. No cambia la respuesta de nadie.</translation>
    </message>
    <message>
        <source>%1: changed in two places. Choose the version to keep.</source>
        <translation>%1: se cambió en dos lugares. Elija qué versión conservar.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Conservar esta</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Severity set to %1: %2</source>
        <translation>Gravedad fijada en «%1»: %2</translation>
    </message>
</context>
<context>
    <name>caveat::ItemSlide</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No one pinned a passage to this item.</source>
        <translation>Nadie fijó un pasaje en este ítem.</translation>
    </message>
    <message>
        <source>In the paper</source>
        <translation>En el artículo</translation>
    </message>
    <message>
        <source>Passage %1 of %2 (↑ ↓)</source>
        <translation>Pasaje %1 de %2 (↑ ↓)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>caveat::LibraryScreen</name>
    <message>
        <source>Add papers or references…</source>
        <translation>Añadir artículos o referencias…</translation>
    </message>
    <message>
        <source>Add without a file</source>
        <translation>Añadir sin archivo</translation>
    </message>
    <message>
        <source>Appraise →</source>
        <translation>Evaluar →</translation>
    </message>
    <message>
        <source>Across papers</source>
        <translation>Síntesis</translation>
    </message>
    <message>
        <source>Figures for the papers shown</source>
        <translation>Figuras de los artículos mostrados</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>For the papers shown</source>
        <translation>De los artículos mostrados</translation>
    </message>
    <message>
        <source>Everyone&apos;s &amp;answers (Excel, CSV or JSON)…</source>
        <translation>Respuestas de &amp;todos (Excel, CSV o JSON)…</translation>
    </message>
    <message>
        <source>Everyone&apos;s answers, with &amp;private notes…</source>
        <translation>Respuestas de todos, con notas &amp;privadas…</translation>
    </message>
    <message>
        <source>&amp;References (RIS)…</source>
        <translation>&amp;Referencias (RIS)…</translation>
    </message>
    <message>
        <source>Show removed (%1)</source>
        <translation>Ver quitados (%1)</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper(s)</source>
        <translation>
            <numerusform>%Ln artículo</numerusform>
            <numerusform>%Ln artículos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln paper(s)</source>
        <translation>
            <numerusform>%L1 de %Ln artículo</numerusform>
            <numerusform>%L1 de %Ln artículos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still reading %Ln paper(s)…</source>
        <translation>
            <numerusform>aún leyendo %Ln artículo…</numerusform>
            <numerusform>aún leyendo %Ln artículos…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still reading the full text of %Ln paper(s)…</source>
        <translation>
            <numerusform>aún leyendo el texto completo de %Ln artículo…</numerusform>
            <numerusform>aún leyendo el texto completo de %Ln artículos…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no text to search in the files of %Ln paper(s)</source>
        <translation>
            <numerusform>sin texto en el que buscar en los archivos de %Ln artículo</numerusform>
            <numerusform>sin texto en el que buscar en los archivos de %Ln artículos</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed “%1”.</source>
        <translation>Se quitó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n paper(s).</source>
        <translation>
            <numerusform>Se quitó %n artículo.</numerusform>
            <numerusform>Se quitaron %n artículos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Borrar del todo…</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>Triaje</translation>
    </message>
    <message>
        <source>What each paper reports, before any question is answered</source>
        <translation>Qué informa cada artículo, antes de responder ninguna pregunta</translation>
    </message>
</context>
<context>
    <name>caveat::MainWindow</name>
    <message>
        <source>Caveat project (*.caveat)</source>
        <translation>Proyecto de Caveat (*.caveat)</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Mi biblioteca</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open a paper…</source>
        <translation>&amp;Abrir un artículo…</translation>
    </message>
    <message>
        <source>Add a paper &amp;without a file</source>
        <translation>Añadir un artículo sin arc&amp;hivo</translation>
    </message>
    <message>
        <source>&amp;Attach a file or supplement…</source>
        <translation>A&amp;djuntar archivo o suplemento…</translation>
    </message>
    <message>
        <source>Attach a re&amp;vised manuscript…</source>
        <translation>Adjuntar manuscrito re&amp;visado…</translation>
    </message>
    <message>
        <source>Save &amp;report…</source>
        <translation>&amp;Guardar informe…</translation>
    </message>
    <message>
        <source>&amp;Import references…</source>
        <translation>&amp;Importar referencias…</translation>
    </message>
    <message>
        <source>E&amp;xport all answers…</source>
        <translation>E&amp;xportar todas las respuestas…</translation>
    </message>
    <message>
        <source>&amp;Share with colleagues…</source>
        <translation>&amp;Compartir con colegas…</translation>
    </message>
    <message>
        <source>&amp;Merge returned files…</source>
        <translation>Com&amp;binar archivos devueltos…</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Open &amp;project…</source>
        <translation>Abrir &amp;proyecto…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>R&amp;ecent projects</source>
        <translation>Proyectos &amp;recientes</translation>
    </message>
    <message>
        <source>Save a &amp;copy of the project…</source>
        <translation>Guardar &amp;una copia del proyecto…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Triage</source>
        <translation>&amp;Triaje</translation>
    </message>
    <message>
        <source>&amp;Suggest passages and check numbers</source>
        <translation>&amp;Sugerir pasajes y comprobar cifras</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>C&amp;olores</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claros</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuros</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>Probar el &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;About Caveat</source>
        <translation>&amp;Acerca de Caveat</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>project.caveat</source>
        <translation>proyecto.caveat</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is. Choose another name.</source>
        <translation>%1 ya existe y se dejó como estaba. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Save a copy of the project</source>
        <translation>Guardar una copia del proyecto</translation>
    </message>
    <message>
        <source>copy.caveat</source>
        <translation>copia.caveat</translation>
    </message>
    <message>
        <source>Everything is saved. You are now working in %1.</source>
        <translation>Todo está guardado. Ahora trabaja en %1.</translation>
    </message>
    <message>
        <source>Saved %1. It holds everything, private notes too.</source>
        <translation>Se guardó %1. Lo contiene todo, también las notas privadas.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. %1

To keep them, cancel and save a copy elsewhere.</source>
        <translation>Sus últimos cambios no están guardados. %1

Para conservarlos, cancele y guarde una copia en otro lugar.</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perder los cambios</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Prin&amp;t report…</source>
        <translation>Impri&amp;mir informe…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>C&amp;opias de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language will change when you next start Caveat.</source>
        <translation>El idioma cambiará la próxima vez que inicie Caveat.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
</context>
<context>
    <name>caveat::MeasuresTable</name>
    <message>
        <source>Brackets hold 95% confidence intervals.</source>
        <translation>Entre paréntesis, intervalos de confianza del 95%.</translation>
    </message>
</context>
<context>
    <name>caveat::MergeDialog</name>
    <message numerus="yes">
        <source>Merge %n returned file(s)</source>
        <translation>
            <numerusform>Combinar %n archivo devuelto</numerusform>
            <numerusform>Combinar %n archivos devueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what would come in. The files themselves are not changed, and merging one again does no harm. A merge cannot be undone.</source>
        <translation>Esto es lo que se incorporaría. Los archivos no se modifican, y no pasa nada por combinar uno de nuevo. Una combinación no se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>Whose work would come in</source>
        <translation>De quién es el trabajo que se incorporaría</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisor</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>Also take in other people’s &amp;private notes</source>
        <translation>Incorporar también las notas &amp;privadas de los demás</translation>
    </message>
    <message>
        <source>Their files still hold them. They may not have meant them for you.</source>
        <translation>Sus archivos aún las contienen. Puede que no las escribieran para usted.</translation>
    </message>
    <message numerus="yes">
        <source>Merged: %n new or changed answer(s).</source>
        <translation>
            <numerusform>Se combinó %n respuesta nueva o cambiada.</numerusform>
            <numerusform>Se combinaron %n respuestas nuevas o cambiadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) changed in two places can be settled under Compare.</source>
        <translation>
            <numerusform>%n respuesta cambiada en dos lugares se puede resolver en Comparar.</numerusform>
            <numerusform>%n respuestas cambiadas en dos lugares se pueden resolver en Comparar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge returned files</source>
        <translation>Combinar archivos devueltos</translation>
    </message>
    <message>
        <source>Caveat project (*.caveat)</source>
        <translation>Proyecto de Caveat (*.caveat)</translation>
    </message>
</context>
<context>
    <name>caveat::Notes</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Come back (B)</source>
        <translation>Retomar (B)</translation>
    </message>
    <message>
        <source>For your eyes only: no report shows it.</source>
        <translation>Solo para usted: no aparece en ningún informe.</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>Nota privada</translation>
    </message>
    <message>
        <source>Come back to this, say when you have seen the supplement</source>
        <translation>Retomar esto más tarde, por ejemplo tras ver el suplemento</translation>
    </message>
    <message>
        <source>come-back mark</source>
        <translation>marca para retomar</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>Goes into the report. W to write, Esc to leave.</source>
        <translation>Va al informe. W para escribir, Esc para salir.</translation>
    </message>
    <message>
        <source>Note •</source>
        <translation>Nota •</translation>
    </message>
    <message>
        <source>Private note •</source>
        <translation>Nota privada •</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>caveat::NumbersScreen</name>
    <message>
        <source>Do the scores fit?</source>
        <translation>¿Cuadran las métricas?</translation>
    </message>
    <message>
        <source>Do the reported scores fit?</source>
        <translation>¿Cuadran las métricas declaradas?</translation>
    </message>
    <message>
        <source>Scores from one test must all come from one 2×2 table. Type them with the digits that the paper prints.</source>
        <translation>Todas las métricas de una prueba deben proceder de una misma tabla 2×2. Escríbalas con los dígitos que publica el artículo.</translation>
    </message>
    <message>
        <source>2×2 table</source>
        <translation>Tabla 2×2</translation>
    </message>
    <message>
        <source>What does the 2×2 table mean for patients?</source>
        <translation>¿Qué significa la tabla 2×2 para los pacientes?</translation>
    </message>
    <message>
        <source>Every measure with its 95% interval, under its clinical and its machine-learning name.</source>
        <translation>Cada medida con su intervalo del 95%, con su nombre clínico y el de aprendizaje automático.</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Tamaño muestral</translation>
    </message>
    <message>
        <source>Was the sample large enough?</source>
        <translation>¿Fue suficiente la muestra?</translation>
    </message>
    <message>
        <source>Sets the study against Riley&apos;s minimum for developing or for validating a model.</source>
        <translation>Compara el estudio con el mínimo de Riley para desarrollar o validar un modelo.</translation>
    </message>
    <message>
        <source>Data split</source>
        <translation>Partición de datos</translation>
    </message>
    <message>
        <source>Were the test data kept apart?</source>
        <translation>¿Se mantuvieron aparte los datos de prueba?</translation>
    </message>
    <message>
        <source>Enter what the paper says about dividing its data, and leave the rest empty.</source>
        <translation>Escriba lo que dice el artículo sobre la partición de sus datos y deje el resto en blanco.</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>What do the authors&apos; predictions show?</source>
        <translation>¿Qué muestran las predicciones de los autores?</translation>
    </message>
    <message>
        <source>Recomputes performance from each patient&apos;s outcome and predicted risk.</source>
        <translation>Recalcula el rendimiento a partir del desenlace y el riesgo predicho de cada paciente.</translation>
    </message>
    <message>
        <source>No scores could be read from this passage. Type them in, and it is kept as their source.</source>
        <translation>No se pudo leer ninguna métrica en este pasaje. Escríbalas y el pasaje se conservará como su fuente.</translation>
    </message>
    <message>
        <source>Unconfirmed. This passage may mix several models, sets or thresholds: check each value against it.</source>
        <translation>Sin confirmar. Este pasaje puede mezclar varios modelos, conjuntos o umbrales: coteje con él cada valor.</translation>
    </message>
    <message>
        <source>Unconfirmed. Check that these values were read rightly and describe one model on one set.</source>
        <translation>Sin confirmar. Compruebe que estos valores se leyeron bien y que describen un solo modelo en un solo conjunto.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Saved checks</source>
        <translation>Comprobaciones guardadas</translation>
    </message>
    <message>
        <source>Saved with this paper</source>
        <translation>Guardadas con el artículo</translation>
    </message>
    <message>
        <source>No paper is open.</source>
        <translation>No hay ningún artículo abierto.</translation>
    </message>
    <message>
        <source>Nothing yet. Saved checks go into the appraisal report.</source>
        <translation>Aún no hay nada. Las comprobaciones guardadas van al informe de evaluación.</translation>
    </message>
</context>
<context>
    <name>caveat::OperationBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>caveat::Outline</name>
    <message>
        <source>The result being rated</source>
        <translation>Resultado que se valora</translation>
    </message>
    <message>
        <source>Checklists, sections and questions</source>
        <translation>Listas, secciones y preguntas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>The study, and what it says at a glance</source>
        <translation>El estudio y lo que dice, de un vistazo</translation>
    </message>
    <message>
        <source>Add a checklist…</source>
        <translation>Añadir una lista…</translation>
    </message>
    <message>
        <source>Rating the whole study</source>
        <translation>Valorando todo el estudio</translation>
    </message>
    <message>
        <source>Flags: %1. Queries: %2.</source>
        <translation>Alertas: %1. Consultas: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>sin responder</translation>
    </message>
</context>
<context>
    <name>caveat::OverviewPanel</name>
    <message>
        <source>Go on with the appraisal →</source>
        <translation>Seguir evaluando →</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The checklist that your colleagues use in this project.</source>
        <translation>La lista que usan sus colegas en este proyecto.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n question(s)</source>
        <translation>
            <numerusform>%1: %n pregunta</numerusform>
            <numerusform>%1: %n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Another checklist…</source>
        <translation>Otra lista…</translation>
    </message>
    <message>
        <source>First type your name at the top of the window, so that your colleagues know whose answers they are.</source>
        <translation>Escriba primero su nombre en la parte superior de la ventana, para que sus colegas sepan de quién son las respuestas.</translation>
    </message>
</context>
<context>
    <name>caveat::PageControls</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Número de página</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+−)</source>
        <translation>Alejar (Ctrl+−)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Acercar (Ctrl++)</translation>
    </message>
    <message>
        <source>Fit to width	Ctrl+0</source>
        <translation>Ajustar al ancho	Ctrl+0</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>caveat::PageLoader</name>
    <message>
        <source>Page %1 takes too long to draw. Open the file in another program to see it.</source>
        <translation>La página %1 tarda demasiado en dibujarse. Abra el archivo en otro programa para verla.</translation>
    </message>
</context>
<context>
    <name>caveat::PageView</name>
    <message>
        <source>The paper</source>
        <translation>El artículo</translation>
    </message>
</context>
<context>
    <name>caveat::PaperDetails</name>
    <message>
        <source>Attach a file or supplement…</source>
        <translation>Adjuntar archivo o suplemento…</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>change citation</source>
        <translation>cambio de referencia</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Authors, one to a line</source>
        <translation>Autores, uno por línea</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Revista</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>Abstract: %1</source>
        <translation>Resumen: %1</translation>
    </message>
    <message>
        <source>Main text: %1</source>
        <translation>Texto principal: %1</translation>
    </message>
    <message>
        <source>Supplement: %1</source>
        <translation>Suplemento: %1</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>detach file</source>
        <translation>eliminación de adjunto</translation>
    </message>
</context>
<context>
    <name>caveat::PaperModel</name>
    <message>
        <source>Citation</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Abstract</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texto completo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondido</translation>
    </message>
    <message>
        <source>Flags and queries</source>
        <translation>Alertas y consultas</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Hallado en</translation>
    </message>
</context>
<context>
    <name>caveat::PaperTable</name>
    <message>
        <source>Papers</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>No paper matches.</source>
        <translation>Ningún artículo coincide.</translation>
    </message>
    <message>
        <source>There are no papers here.</source>
        <translation>Aquí no hay artículos.</translation>
    </message>
</context>
<context>
    <name>caveat::PlotCard</name>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save as PNG or SVG</source>
        <translation>Guardar como PNG o SVG</translation>
    </message>
    <message>
        <source>Save: %1</source>
        <translation>Guardar: %1</translation>
    </message>
</context>
<context>
    <name>caveat::PlotView</name>
    <message>
        <source>Undefined. %1</source>
        <translation>No definido. %1</translation>
    </message>
</context>
<context>
    <name>caveat::PointForm</name>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>What you found</source>
        <translation>Qué encontró</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Por qué importa</translation>
    </message>
    <message>
        <source>What you ask of the authors</source>
        <translation>Qué pide a los autores</translation>
    </message>
    <message>
        <source>From the end of its group, a point passes into the next (%1)</source>
        <translation>Desde el extremo de su grupo, un punto pasa al grupo contiguo (%1)</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Go back to the wording that your answers give</source>
        <translation>Volver a la redacción que resulta de sus respuestas</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descartar</translation>
    </message>
    <message numerus="yes">
        <source>Followed by %n quote(s)</source>
        <translation>
            <numerusform>Le sigue %n cita</numerusform>
            <numerusform>Le siguen %n citas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No answer raises this point any more. It is left out unless you keep it.</source>
        <translation>Este punto ya no surge de ninguna respuesta. Se omite, salvo que lo conserve.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Dropped: this point is not in the report.</source>
        <translation>Descartado: este punto no está en el informe.</translation>
    </message>
    <message>
        <source>You kept this point, though no answer raises it any more.</source>
        <translation>Usted conservó este punto, aunque ya no surge de ninguna respuesta.</translation>
    </message>
    <message>
        <source>Your answers have changed since you reworded this.</source>
        <translation>Sus respuestas han cambiado desde que reescribió esto.</translation>
    </message>
    <message>
        <source>It still holds</source>
        <translation>Sigue valiendo</translation>
    </message>
</context>
<context>
    <name>caveat::PredictionResults</name>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
</context>
<context>
    <name>caveat::PredictionsFilePanel</name>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Open a file of predictions</source>
        <translation>Abrir un archivo de predicciones</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Leyendo el archivo</translation>
    </message>
    <message>
        <source>Choose the columns above.</source>
        <translation>Elija las columnas arriba.</translation>
    </message>
</context>
<context>
    <name>caveat::PredictionsPage</name>
    <message>
        <source>What to ask the authors for</source>
        <translation>Qué pedir a los autores</translation>
    </message>
    <message>
        <source>A CSV file with a row for each patient of the test set: the outcome, and the risk that the model gave. Add a baseline model&apos;s risk to compare the two.</source>
        <translation>Un archivo CSV con una fila por cada paciente del conjunto de prueba: el desenlace y el riesgo que dio el modelo. Añada el riesgo de un modelo base para comparar ambos.</translation>
    </message>
    <message>
        <source>The columns can have any names, and the file can be as Excel saves it in any country. For a model that gives a measurement, ask for its value and the reference value.</source>
        <translation>Las columnas pueden tener cualquier nombre, y el archivo puede estar tal como lo guarda Excel en cualquier país. Si el modelo da una medición, pida su valor y el valor de referencia.</translation>
    </message>
    <message>
        <source>Only the results are saved with the paper. The patients&apos; rows stay in the file.</source>
        <translation>Con el artículo solo se guardan los resultados. Las filas de los pacientes se quedan en el archivo.</translation>
    </message>
    <message>
        <source>Saved result. Open the file again to see the plots.</source>
        <translation>Resultado guardado. Vuelva a abrir el archivo para ver los gráficos.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>caveat::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Atrás</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Salir (Esc)</translation>
    </message>
    <message>
        <source>Hide names (H)</source>
        <translation>Ocultar nombres (H)</translation>
    </message>
    <message>
        <source>Show names (H)</source>
        <translation>Mostrar nombres (H)</translation>
    </message>
    <message>
        <source>Reveal the vote</source>
        <translation>Mostrar la votación</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>Siguiente →</translation>
    </message>
    <message>
        <source>Space or → goes on. End skips to the findings.</source>
        <translation>Espacio o → avanza. Fin salta a los hallazgos.</translation>
    </message>
    <message>
        <source>The vote is hidden. Space reveals it.</source>
        <translation>La votación está oculta. Espacio la muestra.</translation>
    </message>
    <message>
        <source>Consensus: %1</source>
        <translation>Consenso: %1</translation>
    </message>
    <message>
        <source>Press an answer’s number to record the consensus.</source>
        <translation>Pulse el número de una respuesta para registrar el consenso.</translation>
    </message>
    <message>
        <source>Item %1 of %2 · %3</source>
        <translation>Ítem %1 de %2 · %3</translation>
    </message>
</context>
<context>
    <name>caveat::ProfileForm</name>
    <message>
        <source>The study in one line</source>
        <translation>El estudio en una línea</translation>
    </message>
    <message>
        <source>The study in one line: who, predicting what, from what</source>
        <translation>El estudio en una línea: en quiénes, qué predice y con qué</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>Works on</source>
        <translation>Usa</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El estudio</translation>
    </message>
    <message>
        <source>About the study</source>
        <translation>Sobre el estudio</translation>
    </message>
    <message>
        <source>Optional. Ticking these switches off questions that cannot apply.</source>
        <translation>Opcional. Al marcar estas casillas se desactivan las preguntas que no proceden.</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>perfil</translation>
    </message>
</context>
<context>
    <name>caveat::ProjectView</name>
    <message>
        <source>Your latest changes are not saved. %1 Caveat keeps them, and keeps trying.</source>
        <translation>Sus últimos cambios no están guardados. %1 Caveat los conserva y sigue intentándolo.</translation>
    </message>
    <message>
        <source>Save a copy elsewhere…</source>
        <translation>Guardar copia en otro lugar…</translation>
    </message>
    <message>
        <source>Attach a revised manuscript</source>
        <translation>Adjuntar un manuscrito revisado</translation>
    </message>
    <message>
        <source>Papers (*.pdf *.xml *.nxml *.docx);;All files (*)</source>
        <translation>Artículos (*.pdf *.xml *.nxml *.docx);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This paper has no revised manuscript yet.</source>
        <translation>Este artículo aún no tiene manuscrito revisado.</translation>
    </message>
    <message>
        <source>Attach one…</source>
        <translation>Adjuntar uno…</translation>
    </message>
    <message>
        <source>You are looking at an earlier round. It can be read and reported, but not changed.</source>
        <translation>Está viendo una ronda anterior. Puede leerla y generar informes, pero no cambiarla.</translation>
    </message>
    <message>
        <source>Back to the latest round</source>
        <translation>Volver a la última ronda</translation>
    </message>
</context>
<context>
    <name>caveat::QuestionPanel</name>
    <message>
        <source>← Back</source>
        <translation>← Atrás</translation>
    </message>
    <message>
        <source>Next unanswered (J)</source>
        <translation>Sig. sin responder (J)</translation>
    </message>
    <message>
        <source>come-back mark</source>
        <translation>marca para retomar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>ítem %1</translation>
    </message>
    <message>
        <source>our addition</source>
        <translation>añadido nuestro</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>Summary →</source>
        <translation>Resumen →</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>Siguiente →</translation>
    </message>
</context>
<context>
    <name>caveat::QuoteCard</name>
    <message>
        <source>Show in the paper: %1</source>
        <translation>Ver en el artículo: %1</translation>
    </message>
    <message>
        <source>A marked area</source>
        <translation>Una zona marcada</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>caveat::QuotesBox</name>
    <message>
        <source>Pinned</source>
        <translation>Citas fijadas</translation>
    </message>
    <message>
        <source>unpin quote</source>
        <translation>eliminación de cita</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Pinned to related questions</source>
        <translation>Fijadas en preguntas relacionadas</translation>
    </message>
    <message>
        <source>Take over (T)</source>
        <translation>Traer (T)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
</context>
<context>
    <name>caveat::Reader</name>
    <message>
        <source>Search the paper (Ctrl+F)</source>
        <translation>Buscar en el artículo (Ctrl+F)</translation>
    </message>
    <message>
        <source>Copy	Ctrl+C</source>
        <translation>Copiar	Ctrl+C</translation>
    </message>
    <message>
        <source>Search for this</source>
        <translation>Buscar esto</translation>
    </message>
    <message>
        <source>Search	Ctrl+F</source>
        <translation>Buscar	Ctrl+F</translation>
    </message>
    <message>
        <source>Mark a figure to comment on</source>
        <translation>Marcar una figura para comentarla</translation>
    </message>
    <message>
        <source>Fit to width	Ctrl+0</source>
        <translation>Ajustar al ancho	Ctrl+0</translation>
    </message>
</context>
<context>
    <name>caveat::RefereeEditor</name>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Say in a few sentences what the study did. A count of your points follows it.</source>
        <translation>Diga en pocas frases qué hizo el estudio. Le sigue un recuento de sus puntos.</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Fortalezas</translation>
    </message>
    <message>
        <source>One strength to a line.</source>
        <translation>Una fortaleza por línea.</translation>
    </message>
    <message>
        <source>In closing</source>
        <translation>Para terminar</translation>
    </message>
    <message>
        <source>A statement of the checklists and documents that you used follows it.</source>
        <translation>Le sigue una relación de las listas y los documentos que usted usó.</translation>
    </message>
    <message>
        <source>Parts of the referee report</source>
        <translation>Partes del informe de revisión</translation>
    </message>
    <message>
        <source>Your wording</source>
        <translation>Su redacción</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>rewording</source>
        <translation>cambio de redacción</translation>
    </message>
    <message>
        <source>reset of wording</source>
        <translation>restablecimiento de la redacción</translation>
    </message>
    <message>
        <source>confirming a point</source>
        <translation>confirmación de un punto</translation>
    </message>
    <message>
        <source>dropping a point</source>
        <translation>descarte de un punto</translation>
    </message>
    <message>
        <source>restoring a point</source>
        <translation>recuperación de un punto</translation>
    </message>
    <message>
        <source>moving a point</source>
        <translation>desplazamiento de un punto</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Descartado: %1</translation>
    </message>
    <message>
        <source>Keep or drop? %1</source>
        <translation>¿Conservar o descartar? %1</translation>
    </message>
    <message>
        <source>%1. %2 (check the wording)</source>
        <translation>%1. %2 (revise la redacción)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>caveat::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vista previa del informe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>caveat::ReportsScreen</name>
    <message>
        <source>Kind of report</source>
        <translation>Tipo de informe</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Whose work</source>
        <translation>Trabajo de quién</translation>
    </message>
    <message>
        <source>Which checklist</source>
        <translation>Qué lista</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Confidential comments to the editor</source>
        <translation>Comentarios confidenciales al editor</translation>
    </message>
    <message>
        <source>Your recommendation, and anything else that the authors are not to see</source>
        <translation>Su recomendación y todo lo demás que los autores no deban ver</translation>
    </message>
    <message>
        <source>confidential comments</source>
        <translation>comentarios confidenciales</translation>
    </message>
    <message>
        <source>Your work</source>
        <translation>Su trabajo</translation>
    </message>
    <message>
        <source>All checklists</source>
        <translation>Todas las listas</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Sign as %1</source>
        <translation>Firmar como %1</translation>
    </message>
    <message>
        <source>To sign, type your name at the top of the window</source>
        <translation>Para firmar, escriba su nombre en la parte superior de la ventana</translation>
    </message>
    <message>
        <source>Copied as plain text: %1.</source>
        <translation>Se copió como texto sin formato: %1.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
</context>
<context>
    <name>caveat::ResultsForm</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>List a paper&apos;s models, outcomes or test sets if you want to rate them apart. Each takes the whole study&apos;s answers unless you give it its own.</source>
        <translation>Enumere los modelos, desenlaces o conjuntos de prueba del artículo si quiere valorarlos por separado. Cada uno toma las respuestas de todo el estudio, salvo que le dé otras propias.</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Resultado %1</translation>
    </message>
    <message>
        <source>add result</source>
        <translation>adición de resultado</translation>
    </message>
    <message>
        <source>change result</source>
        <translation>cambio de resultado</translation>
    </message>
    <message>
        <source>Name of the result</source>
        <translation>Nombre del resultado</translation>
    </message>
    <message>
        <source>How the result was tested</source>
        <translation>Cómo se validó el resultado</translation>
    </message>
    <message>
        <source>Tested how?</source>
        <translation>¿Validación?</translation>
    </message>
    <message>
        <source>Apparent</source>
        <translation>Aparente</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Interna</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Externa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>remove result</source>
        <translation>eliminación de resultado</translation>
    </message>
</context>
<context>
    <name>caveat::RevisionScreen</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing was quoted</source>
        <translation>No se citó nada</translation>
    </message>
    <message>
        <source>Points of the last report</source>
        <translation>Puntos del último informe</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Redactar el informe…</translation>
    </message>
    <message>
        <source>assessment</source>
        <translation>valoración</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>Round %1: what the authors have done about the last report</source>
        <translation>Ronda %1: qué han hecho los autores respecto al último informe</translation>
    </message>
    <message>
        <source>Your report on the round before made no points.</source>
        <translation>Su informe de la ronda anterior no planteó ningún punto.</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Qué ha cambiado</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Each passage that you quoted has been looked for in the revision by its words, which can be wrong. Changes elsewhere in the manuscript are not shown.</source>
        <translation>Cada pasaje que usted citó se ha buscado en el manuscrito revisado por sus palabras, lo que puede fallar. No se muestran los cambios en otras partes del manuscrito.</translation>
    </message>
    <message>
        <source>No text to search in %1.</source>
        <translation>No hay texto en el que buscar en %1.</translation>
    </message>
    <message>
        <source>This round has no supplement yet. Attach the revised ones from the File menu.</source>
        <translation>Esta ronda aún no tiene suplementos. Adjunte los revisados desde el menú Archivo.</translation>
    </message>
    <message>
        <source>You quoted nothing in the round before.</source>
        <translation>No citó nada en la ronda anterior.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>In the revision</source>
        <translation>En el manuscrito revisado</translation>
    </message>
    <message>
        <source>This point quoted no passage. Read the revision in Appraise to judge it.</source>
        <translation>Este punto no citaba ningún pasaje. Lea el manuscrito revisado en Evaluar para valorarlo.</translation>
    </message>
</context>
<context>
    <name>caveat::RoundChooser</name>
    <message>
        <source>Round of review</source>
        <translation>Ronda de revisión</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>caveat::SearchBar</name>
    <message>
        <source>Search the paper</source>
        <translation>Buscar en el artículo</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Anterior (Mayús+Intro)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Siguiente (Intro)</translation>
    </message>
    <message>
        <source>Close the search (Esc)</source>
        <translation>Cerrar la búsqueda (Esc)</translation>
    </message>
    <message>
        <source>%L1+</source>
        <translation>%L1+</translation>
    </message>
    <message>
        <source>No text to search</source>
        <translation>Sin texto en el que buscar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Coincidencias: %1</translation>
    </message>
</context>
<context>
    <name>caveat::ShareDialog</name>
    <message>
        <source>Share with colleagues</source>
        <translation>Compartir con colegas</translation>
    </message>
    <message>
        <source>This saves a new file for you to send. Each colleague opens it in Caveat, answers in it and sends it back. Nothing of your other papers is in it.</source>
        <translation>Se guarda un archivo nuevo para que usted lo envíe. Cada colega lo abre en Caveat, responde en él y lo devuelve. No contiene nada de sus otros artículos.</translation>
    </message>
    <message>
        <source>Save the copy…</source>
        <translation>Guardar la copia…</translation>
    </message>
    <message>
        <source>&amp;Blind</source>
        <translation>Copia &amp;ciega</translation>
    </message>
    <message>
        <source>Leaves out everyone’s answers, notes, flags and verdicts, so that each judges alone.</source>
        <translation>Omite las respuestas, notas, alertas y veredictos de todos, para que cada uno juzgue por su cuenta.</translation>
    </message>
    <message>
        <source>Include the &amp;documents</source>
        <translation>Incluir los &amp;documentos</translation>
    </message>
    <message>
        <source>Untick this if the papers may not be passed on, or to keep the file small.</source>
        <translation>Desmárquelo si no está permitido distribuir los artículos, o para que el archivo ocupe poco.</translation>
    </message>
    <message>
        <source>Include &amp;private notes</source>
        <translation>Incluir las notas &amp;privadas</translation>
    </message>
    <message>
        <source>Only for another computer of your own, or someone you would show them to.</source>
        <translation>Solo para otro equipo suyo, o para alguien a quien se las mostraría.</translation>
    </message>
    <message>
        <source>Papers to share</source>
        <translation>Artículos que compartir</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Any that is already begun on these papers</source>
        <translation>Cualquiera ya empezada en estos artículos</translation>
    </message>
    <message>
        <source>&amp;Checklist to offer them:</source>
        <translation>&amp;Lista que ofrecerles:</translation>
    </message>
    <message>
        <source>Papers: %1 of %2</source>
        <translation>Artículos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 (blind copy)</source>
        <translation>%1 (copia ciega)</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (compartido)</translation>
    </message>
    <message>
        <source>Caveat project (*.caveat)</source>
        <translation>Proyecto de Caveat (*.caveat)</translation>
    </message>
    <message>
        <source>Saved %1. Send it to your colleagues, and merge the files that come back.</source>
        <translation>Se guardó %1. Envíelo a sus colegas y combine los archivos que le devuelvan.</translation>
    </message>
</context>
<context>
    <name>caveat::SizeBars</name>
    <message>
        <source>This study</source>
        <translation>Este estudio</translation>
    </message>
</context>
<context>
    <name>caveat::SizePage</name>
    <message>
        <source>Patients needed for each aim</source>
        <translation>Pacientes necesarios para cada objetivo</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El estudio</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Finalidad</translation>
    </message>
    <message>
        <source>Develop: yes or no</source>
        <translation>Desarrollar: sí o no</translation>
    </message>
    <message>
        <source>Develop: time to event</source>
        <translation>Desarrollar: tiempo al evento</translation>
    </message>
    <message>
        <source>Develop: a measurement</source>
        <translation>Desarrollar: una medición</translation>
    </message>
    <message>
        <source>Validate: yes or no</source>
        <translation>Validar: sí o no</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Events among them</source>
        <translation>Eventos entre ellos</translation>
    </message>
    <message>
        <source>Candidate parameters</source>
        <translation>Parámetros candidatos</translation>
    </message>
    <message>
        <source>all tried, not only those kept</source>
        <translation>todos, no solo los finales</translation>
    </message>
    <message>
        <source>Count every predictor that was considered. One with four categories counts as three.</source>
        <translation>Cuente todos los predictores que se consideraron. Uno con cuatro categorías cuenta como tres.</translation>
    </message>
    <message>
        <source>Mean follow-up</source>
        <translation>Seguimiento medio</translation>
    </message>
    <message>
        <source>in years, say</source>
        <translation>en años, por ejemplo</translation>
    </message>
    <message>
        <source>Time of prediction</source>
        <translation>Horizonte de predicción</translation>
    </message>
    <message>
        <source>optional; in the same unit</source>
        <translation>opcional; misma unidad</translation>
    </message>
    <message>
        <source>Mean outcome</source>
        <translation>Media del desenlace</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Its standard deviation</source>
        <translation>Su desviación estándar</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Nagelkerke R²</source>
        <translation>R² de Nagelkerke</translation>
    </message>
    <message>
        <source>Cox-Snell R²</source>
        <translation>R² de Cox-Snell</translation>
    </message>
    <message>
        <source>C statistic (AUC)</source>
        <translation>Estadístico C (AUC)</translation>
    </message>
    <message>
        <source>Expected performance as</source>
        <translation>Rendimiento esperado en</translation>
    </message>
    <message>
        <source>Take it from earlier studies if you can: a paper&apos;s own figure tends to be too high.</source>
        <translation>Si puede, tómelo de estudios anteriores: la cifra del propio artículo tiende a ser demasiado alta.</translation>
    </message>
    <message>
        <source>Expected R²</source>
        <translation>R² esperado</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>as in the study</source>
        <translation>como en el estudio</translation>
    </message>
    <message>
        <source>Events per unit of time</source>
        <translation>Eventos/unidad de tiempo</translation>
    </message>
    <message>
        <source>Shrinkage of at least</source>
        <translation>Factor de contracción ≥</translation>
    </message>
    <message>
        <source>Linear predictor: mean; SD</source>
        <translation>Predictor lineal: media; DE</translation>
    </message>
    <message>
        <source>from the C statistic</source>
        <translation>según el estadístico C</translation>
    </message>
    <message>
        <source>Or beta shapes of risks: a; b</source>
        <translation>O beta de los riesgos: a; b</translation>
    </message>
    <message>
        <source>Widths of the 95% intervals to reach</source>
        <translation>Amplitud deseada de los IC del 95%</translation>
    </message>
    <message>
        <source>Risk threshold</source>
        <translation>Umbral de riesgo</translation>
    </message>
    <message>
        <source>Sensitivity there</source>
        <translation>Sensibilidad en él</translation>
    </message>
    <message>
        <source>Specificity there</source>
        <translation>Especificidad en él</translation>
    </message>
    <message>
        <source>for net benefit only</source>
        <translation>solo para beneficio neto</translation>
    </message>
    <message>
        <source>For a time to an event, give the expected performance as an R².</source>
        <translation>Para el tiempo hasta un evento, indique el rendimiento esperado como R².</translation>
    </message>
    <message>
        <source>Type the size of the study</source>
        <translation>Escriba el tamaño del estudio</translation>
    </message>
    <message>
        <source>To develop a model, count only the training data. To validate one, count only the test data. The assumptions start at the usual cautious values; change them if you know better.</source>
        <translation>Para desarrollar un modelo, cuente solo los datos de entrenamiento. Para validarlo, cuente solo los de prueba. Los supuestos parten de los valores prudentes habituales; cámbielos si tiene mejor información.</translation>
    </message>
</context>
<context>
    <name>caveat::SplitDiagram</name>
    <message>
        <source>Flow diagram</source>
        <translation>Diagrama de flujo</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>size not given</source>
        <translation>tamaño no indicado</translation>
    </message>
    <message>
        <source>used once</source>
        <translation>usado una vez</translation>
    </message>
    <message>
        <source>used more than once</source>
        <translation>usado más de una vez</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>method not given</source>
        <translation>método no indicado</translation>
    </message>
    <message>
        <source>%1 used the test data</source>
        <translation>%1: usó los datos de prueba</translation>
    </message>
</context>
<context>
    <name>caveat::SplitPage</name>
    <message>
        <source>Flow of the data</source>
        <translation>Flujo de los datos</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>%1: events</source>
        <translation>%1: eventos</translation>
    </message>
    <message>
        <source>Non-events</source>
        <translation>No eventos</translation>
    </message>
    <message>
        <source>Often called the validation set: it serves to choose the model and its settings.</source>
        <translation>A menudo se llama conjunto de validación: sirve para elegir el modelo y su configuración.</translation>
    </message>
    <message>
        <source>From another source, so not counted among those included.</source>
        <translation>Procede de otra fuente, así que no se cuenta entre los incluidos.</translation>
    </message>
    <message>
        <source>How the data were divided</source>
        <translation>Cómo se dividieron los datos</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Asignación</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Training share</source>
        <translation>% de entrenamiento</translation>
    </message>
    <message>
        <source>as stated, such as 70%</source>
        <translation>el declarado, como 70%</translation>
    </message>
    <message>
        <source>Test set used</source>
        <translation>Uso del conj. de prueba</translation>
    </message>
    <message>
        <source>How each step was fitted</source>
        <translation>Cómo se ajustó cada paso</translation>
    </message>
    <message>
        <source>A step fitted before the split has used the test data.</source>
        <translation>Un paso ajustado antes de la partición ha usado los datos de prueba.</translation>
    </message>
    <message>
        <source>Describe the split</source>
        <translation>Describa la partición</translation>
    </message>
    <message>
        <source>The flow diagram is drawn as you type. Sums that do not add up, steps that saw the test data and class mixes that differ are marked on it.</source>
        <translation>El diagrama de flujo se dibuja mientras escribe. En él se marcan las sumas que no cuadran, los pasos que vieron los datos de prueba y las proporciones de clases que difieren.</translation>
    </message>
</context>
<context>
    <name>caveat::SuggestionBox</name>
    <message>
        <source>In the paper: %1 of %2</source>
        <translation>En el artículo: %1 de %2</translation>
    </message>
    <message>
        <source>In the paper</source>
        <translation>En el artículo</translation>
    </message>
    <message>
        <source>Next (S)</source>
        <translation>Siguiente (S)</translation>
    </message>
    <message>
        <source>Pinned below</source>
        <translation>Fijado abajo</translation>
    </message>
    <message>
        <source>Pin (Q)</source>
        <translation>Fijar (Q)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No text to search. Read the pages yourself.</source>
        <translation>No hay texto en el que buscar. Lea usted las páginas.</translation>
    </message>
    <message>
        <source>No passage found for “%1”. The paper may still say it in other words, or in a table or figure.</source>
        <translation>No se encontró ningún pasaje sobre «%1». Puede que el artículo lo diga con otras palabras, o en una tabla o figura.</translation>
    </message>
    <message>
        <source>No text to search in %1.</source>
        <translation>No hay texto en el que buscar en %1.</translation>
    </message>
    <message>
        <source>This seems to say that it was not done. Saying so can count as reporting it.</source>
        <translation>Esto parece decir que no se hizo. Decirlo puede contar como haberlo informado.</translation>
    </message>
    <message>
        <source>This seems to say that it was not done.</source>
        <translation>Esto parece decir que no se hizo.</translation>
    </message>
</context>
<context>
    <name>caveat::SummarySaver</name>
    <message>
        <source>%1 - %2</source>
        <translation>%1 - %2</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Generando el informe…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>caveat::SummaryScreen</name>
    <message>
        <source>removal</source>
        <translation>eliminación</translation>
    </message>
    <message>
        <source>Removed “%1”.</source>
        <translation>Se quitó «%1».</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Whose appraisal</source>
        <translation>Evaluación de quién</translation>
    </message>
    <message>
        <source>Which result</source>
        <translation>Qué resultado</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Your findings will gather here</source>
        <translation>Aquí se reunirán sus hallazgos</translation>
    </message>
    <message>
        <source>Answer a few questions about the paper. Its flags, queries and strengths then appear here, with charts and a report to hand on.</source>
        <translation>Responda algunas preguntas sobre el artículo. Aquí aparecerán sus alertas, consultas y fortalezas, con gráficos y un informe para entregar.</translation>
    </message>
    <message>
        <source>Start appraising</source>
        <translation>Empezar a evaluar</translation>
    </message>
    <message>
        <source>Your appraisal</source>
        <translation>Su evaluación</translation>
    </message>
    <message>
        <source>See the worked example</source>
        <translation>Ver el ejemplo resuelto</translation>
    </message>
    <message>
        <source>See the appraisal by %1</source>
        <translation>Ver la evaluación de %1</translation>
    </message>
    <message>
        <source>Whole study</source>
        <translation>Todo el estudio</translation>
    </message>
    <message>
        <source>Continue appraising</source>
        <translation>Seguir evaluando</translation>
    </message>
    <message>
        <source>In a sentence or two: can this paper be trusted, and for what?</source>
        <translation>En una o dos frases: ¿se puede confiar en este artículo, y para qué?</translation>
    </message>
    <message>
        <source>No verdict was written.</source>
        <translation>No se escribió ningún veredicto.</translation>
    </message>
</context>
<context>
    <name>caveat::TablePage</name>
    <message>
        <source>Of 1,000 patients</source>
        <translation>De cada 1000 pacientes</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Has the condition</source>
        <translation>Con la afección</translation>
    </message>
    <message>
        <source>Does not</source>
        <translation>Sin ella</translation>
    </message>
    <message>
        <source>Model says yes</source>
        <translation>Modelo: sí</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>Verdaderos positivos</translation>
    </message>
    <message>
        <source>found (TP)</source>
        <translation>detectados (VP)</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsos positivos</translation>
    </message>
    <message>
        <source>false alarms (FP)</source>
        <translation>falsas alarmas (FP)</translation>
    </message>
    <message>
        <source>Model says no</source>
        <translation>Modelo: no</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falsos negativos</translation>
    </message>
    <message>
        <source>missed (FN)</source>
        <translation>no detectados (FN)</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>Verdaderos negativos</translation>
    </message>
    <message>
        <source>cleared (TN)</source>
        <translation>descartados (VN)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>As the paper reports them</source>
        <translation>Tal como los da el artículo</translation>
    </message>
    <message>
        <source>Worked out from its scores</source>
        <translation>Deducidos de sus métricas</translation>
    </message>
    <message>
        <source>Your prevalence</source>
        <translation>Su prevalencia</translation>
    </message>
    <message>
        <source>among your patients, such as 5%</source>
        <translation>en sus pacientes, como 5%</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>In medicine</source>
        <translation>En medicina</translation>
    </message>
    <message>
        <source>In machine learning</source>
        <translation>En aprendizaje automático</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>IC del 95%</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>Type the four counts</source>
        <translation>Escriba los cuatro recuentos</translation>
    </message>
    <message>
        <source>If the paper gives only scores, “Do the scores fit?” can often work the counts out.</source>
        <translation>Si el artículo solo da métricas, «¿Cuadran las métricas?» a menudo puede deducir los recuentos.</translation>
    </message>
    <message>
        <source>These counts were worked out from the paper&apos;s scores; others may fit too.</source>
        <translation>Estos recuentos se dedujeron de las métricas del artículo; puede que otros también cuadren.</translation>
    </message>
</context>
<context>
    <name>caveat::TagEditor</name>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>New tag</source>
        <translation>Nueva etiqueta</translation>
    </message>
    <message>
        <source>Type a tag and press Enter</source>
        <translation>Escriba una etiqueta y pulse Intro</translation>
    </message>
</context>
<context>
    <name>caveat::TermCard</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>In clinical statistics: %1</source>
        <translation>En estadística clínica: %1</translation>
    </message>
    <message>
        <source>In machine learning: %1</source>
        <translation>En aprendizaje automático: %1</translation>
    </message>
    <message>
        <source>See also: %1</source>
        <translation>Véase también: %1</translation>
    </message>
</context>
<context>
    <name>caveat::ThresholdPanel</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Threshold in percent</source>
        <translation>Umbral en porcentaje</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Positive from a risk of</source>
        <translation>Positivo desde un riesgo de</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>Verdaderos positivos</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsos positivos</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falsos negativos</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>Verdaderos negativos</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Sin evento</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positivo</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>VPP</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Net benefit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Grey figures are 95% intervals.</source>
        <translation>Las cifras en gris son intervalos del 95%.</translation>
    </message>
</context>
<context>
    <name>caveat::Tr</name>
    <message>
        <source>“%1” is not of the form ITEM=ANSWER.</source>
        <translation>«%1» no tiene la forma ITEM=ANSWER.</translation>
    </message>
    <message>
        <source>Item %1 is given two different answers.</source>
        <translation>El ítem %1 recibe dos respuestas distintas.</translation>
    </message>
    <message>
        <source>The result&apos;s name is empty.</source>
        <translation>El nombre del resultado está vacío.</translation>
    </message>
    <message>
        <source>Item %1 is switched off for this paper; its answer is kept but not counted.</source>
        <translation>El ítem %1 está desactivado para este artículo; su respuesta se conserva, pero no se cuenta.</translation>
    </message>
    <message>
        <source>The rule suggests “%1” for %2. Give your reason with --note.</source>
        <translation>La regla sugiere «%1» para %2. Indique su motivo con --note.</translation>
    </message>
    <message>
        <source>Stores answers, all or none. ITEM= with no answer takes one back.</source>
        <translation>Guarda respuestas, todas o ninguna. ITEM= sin respuesta retira la que hubiera.</translation>
    </message>
    <message>
        <source>A note on each item answered.</source>
        <translation>Una nota para cada ítem respondido.</translation>
    </message>
    <message>
        <source>A note that no report shows.</source>
        <translation>Una nota que no aparece en ningún informe.</translation>
    </message>
    <message>
        <source>Nothing was stored in %1. %2</source>
        <translation>No se guardó nada en %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists the checklists, or the items of one.</source>
        <translation>Muestra las listas de verificación, o los ítems de una.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Mostrar JSON.</translation>
    </message>
    <message>
        <source>Include the checklists of this project.</source>
        <translation>Incluir las listas de este proyecto.</translation>
    </message>
    <message>
        <source>Save the checklist&apos;s file, to start your own from.</source>
        <translation>Guardar el archivo de la lista, como base para una propia.</translation>
    </message>
    <message>
        <source>Name the checklist to save.</source>
        <translation>Indique la lista que desea guardar.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: caveat %1 [options]</source>
        <translation>Uso: caveat %1 [opciones]</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Falta un argumento.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>Indique el archivo de salida con -o FILE.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of export. Choose from: %2.</source>
        <translation>«%1» no es un tipo de exportación. Elija entre: %2.</translation>
    </message>
    <message>
        <source>--%1 goes only with --kind robvis.</source>
        <translation>--%1 solo se usa con --kind robvis.</translation>
    </message>
    <message>
        <source>Writes every answer as .csv, .xlsx or .json, the references as .ris, or the table that robvis reads.</source>
        <translation>Escribe todas las respuestas como .csv, .xlsx o .json, las referencias como .ris, o la tabla que lee robvis.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo de salida.</translation>
    </message>
    <message>
        <source>What to write: answers, references or robvis.</source>
        <translation>Qué escribir: answers, references o robvis.</translation>
    </message>
    <message>
        <source>Include private notes.</source>
        <translation>Incluir las notas privadas.</translation>
    </message>
    <message>
        <source>For robvis: the checklist.</source>
        <translation>Para robvis: la lista de verificación.</translation>
    </message>
    <message>
        <source>For robvis: whose judgements; the consensus by default, or else yours.</source>
        <translation>Para robvis: de quién son los juicios; por defecto, el consenso o, si no lo hay, los de usted.</translation>
    </message>
    <message>
        <source>For robvis: which judgements, such as “applicability”.</source>
        <translation>Para robvis: qué juicios, por ejemplo «applicability».</translation>
    </message>
    <message>
        <source>Added the checklist %1</source>
        <translation>Se añadió la lista %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) not imported.</source>
        <translation>
            <numerusform>%n archivo sin importar.</numerusform>
            <numerusform>%n archivos sin importar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) not imported.</source>
        <translation>
            <numerusform>%n registro sin importar.</numerusform>
            <numerusform>%n registros sin importar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, as in --encoding windows-1252.</source>
        <translation>Indique la codificación con --encoding, por ejemplo --encoding windows-1252.</translation>
    </message>
    <message>
        <source>Added %1  %2</source>
        <translation>Añadido %1  %2</translation>
    </message>
    <message>
        <source>Attached to %1  %2</source>
        <translation>Adjuntado a %1  %2</translation>
    </message>
    <message>
        <source>Already there %1  %2</source>
        <translation>Ya estaba %1  %2</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) read.</source>
        <translation>
            <numerusform>%n registro leído.</numerusform>
            <numerusform>%n registros leídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Adds papers, folders of papers and reference exports (RIS, MEDLINE, BibTeX, CSL-JSON, Web of Science, CSV) to a project, which is made if need be.</source>
        <translation>Añade artículos, carpetas de artículos y exportaciones de referencias (RIS, MEDLINE, BibTeX, CSL-JSON, Web of Science, CSV) a un proyecto, que se crea si hace falta.</translation>
    </message>
    <message>
        <source>Add a checklist of your own.</source>
        <translation>Añadir una lista de verificación propia.</translation>
    </message>
    <message>
        <source>The encoding of reference exports that are not in UTF-8.</source>
        <translation>La codificación de las exportaciones de referencias que no estén en UTF-8.</translation>
    </message>
    <message>
        <source>There are no PDF, JATS or Word files or reference exports in %1.</source>
        <translation>No hay archivos PDF, JATS o Word ni exportaciones de referencias en %1.</translation>
    </message>
    <message>
        <source>Name the files to import after the project.</source>
        <translation>Indique, después del proyecto, los archivos que desea importar.</translation>
    </message>
    <message>
        <source>Lists a project&apos;s papers, in the order imported.</source>
        <translation>Muestra los artículos de un proyecto, por orden de importación.</translation>
    </message>
    <message>
        <source>List the checklists and their items</source>
        <translation>Mostrar las listas de verificación y sus ítems</translation>
    </message>
    <message>
        <source>Add papers and references to a project</source>
        <translation>Añadir artículos y referencias a un proyecto</translation>
    </message>
    <message>
        <source>List a project&apos;s papers</source>
        <translation>Mostrar los artículos de un proyecto</translation>
    </message>
    <message>
        <source>Store answers</source>
        <translation>Guardar respuestas</translation>
    </message>
    <message>
        <source>Show the flags and queries of an appraisal</source>
        <translation>Mostrar las alertas y consultas de una evaluación</translation>
    </message>
    <message>
        <source>Write a report on a paper</source>
        <translation>Escribir un informe sobre un artículo</translation>
    </message>
    <message>
        <source>Find what each of many papers reports</source>
        <translation>Buscar qué informa cada uno de muchos artículos</translation>
    </message>
    <message>
        <source>Write a project for a colleague</source>
        <translation>Crear un proyecto para un colega</translation>
    </message>
    <message>
        <source>Take in the work in colleagues&apos; files</source>
        <translation>Incorporar el trabajo de los archivos de colegas</translation>
    </message>
    <message>
        <source>Write answers or references to a file</source>
        <translation>Escribir respuestas o referencias en un archivo</translation>
    </message>
    <message>
        <source>Check the numbers that a paper reports</source>
        <translation>Comprobar las cifras que informa un artículo</translation>
    </message>
    <message>
        <source>Usage: caveat [FILE...]          Opens the window on a project or on papers
       caveat COMMAND [options]  See caveat COMMAND --help
</source>
        <translation>Uso: caveat [FILE...]           Abre la ventana con un proyecto o con artículos
     caveat COMMAND [opciones]  Véase caveat COMMAND --help
</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. See caveat --help.</source>
        <translation>«%1» no es un comando ni un archivo. Véase caveat --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See caveat --help for the commands that need none.</source>
        <translation>No hay pantalla en la que abrir la ventana. Vea en caveat --help los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>Takes in the work in colleagues&apos; files: all of them or, if one is faulty, none.</source>
        <translation>Incorpora el trabajo de los archivos de sus colegas: todos o, si alguno es defectuoso, ninguno.</translation>
    </message>
    <message>
        <source>Say what would come in, and change nothing.</source>
        <translation>Mostrar qué se incorporaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Also take in other people&apos;s private notes.</source>
        <translation>Incorporar también las notas privadas de otras personas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation>Fue una simulación: no se cambió nada.</translation>
    </message>
    <message>
        <source>Agreement between raters, from a row for each subject and a column for each rater.</source>
        <translation>Concordancia entre evaluadores, a partir de una fila por sujeto y una columna por evaluador.</translation>
    </message>
    <message>
        <source>The whole scale in order, such as no,partly,yes (default: the answers found).</source>
        <translation>La escala completa en orden, como no,partly,yes (por defecto: las respuestas encontradas).</translation>
    </message>
    <message>
        <source>The raters&apos; columns (default: all but those named like “subject” or “id”).</source>
        <translation>Las columnas de los evaluadores (por defecto: todas salvo las de nombres como «subject» o «id»).</translation>
    </message>
    <message>
        <source>No row of %1 has ratings from two raters.</source>
        <translation>Ninguna fila de %1 tiene valoraciones de dos evaluadores.</translation>
    </message>
    <message>
        <source>Columns: %1.</source>
        <translation>Columnas: %1.</translation>
    </message>
    <message>
        <source>Scale: %1. If it has others that no one chose, or another order, give --categories. An empty cell or NA is no rating, unless NA is among the categories.</source>
        <translation>Escala: %1. Si tiene otras categorías que nadie eligió, u otro orden, use --categories. Una celda vacía o NA no cuenta como valoración, salvo que NA sea una de las categorías.</translation>
    </message>
    <message>
        <source>Whether reported scores can come from one 2×2 table</source>
        <translation>Si las métricas declaradas pueden proceder de una misma tabla 2×2</translation>
    </message>
    <message>
        <source>Every measure of a 2×2 table, with intervals</source>
        <translation>Todas las medidas de una tabla 2×2, con intervalos</translation>
    </message>
    <message>
        <source>Whether the sample was large enough</source>
        <translation>Si la muestra fue suficiente</translation>
    </message>
    <message>
        <source>Performance from a file of outcomes and predicted risks</source>
        <translation>Rendimiento a partir de un archivo de desenlaces y riesgos predichos</translation>
    </message>
    <message>
        <source>Agreement between raters: kappa, AC1 and alpha</source>
        <translation>Concordancia entre evaluadores: kappa, AC1 y alfa</translation>
    </message>
    <message>
        <source>Usage: caveat numbers TOOL [options]</source>
        <translation>Uso: caveat numbers TOOL [opciones]</translation>
    </message>
    <message>
        <source>Name a tool.</source>
        <translation>Indique una herramienta.</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>No existe la herramienta «%1».</translation>
    </message>
    <message>
        <source>Finds the 2×2 tables that give a paper&apos;s scores. Give each score with the digits that are printed, such as 0.80 or 96.91%.</source>
        <translation>Busca las tablas 2×2 que dan las métricas de un artículo. Indique cada métrica con los dígitos publicados, como 0.80 o 96.91%.</translation>
    </message>
    <message>
        <source>Cases with the condition.</source>
        <translation>Casos con la afección.</translation>
    </message>
    <message>
        <source>Cases without it.</source>
        <translation>Casos sin ella.</translation>
    </message>
    <message>
        <source>All cases, if the class sizes are unknown.</source>
        <translation>Todos los casos, si se desconoce el tamaño de las clases.</translation>
    </message>
    <message>
        <source>The reported %1.</source>
        <translation>El valor informado de %1.</translation>
    </message>
    <message>
        <source>The scores are means over folds or classes.</source>
        <translation>Las métricas son medias de pliegues o de clases.</translation>
    </message>
    <message>
        <source>The error allowed in each last digit; 0.5 is rounding.</source>
        <translation>El error admitido en cada último dígito; 0.5 equivale al redondeo.</translation>
    </message>
    <message>
        <source>Discrimination, calibration and net benefit from each patient&apos;s outcome and predicted risk.</source>
        <translation>Discriminación, calibración y beneficio neto a partir del desenlace y el riesgo predicho de cada paciente.</translation>
    </message>
    <message>
        <source>The outcomes (default: outcome).</source>
        <translation>Los desenlaces (por defecto: outcome).</translation>
    </message>
    <message>
        <source>The baseline model&apos;s risks (default: baseline, if present).</source>
        <translation>Los riesgos del modelo base (por defecto: baseline, si existe).</translation>
    </message>
    <message>
        <source>The new model&apos;s risks (default: new, if present).</source>
        <translation>Los riesgos del modelo nuevo (por defecto: new, si existe).</translation>
    </message>
    <message>
        <source>Judge this one model alone.</source>
        <translation>Evaluar solo este modelo.</translation>
    </message>
    <message>
        <source>The outcome that is the event, where that is not yes, true or 1.</source>
        <translation>El desenlace que constituye el evento, si no es sí, yes, true o 1.</translation>
    </message>
    <message>
        <source>What risks without a percent sign are: proportion or percent.</source>
        <translation>Qué son los riesgos sin signo de porcentaje: proportion o percent.</translation>
    </message>
    <message>
        <source>Risks at which to give net benefit (default: 5%,10%,20%,30%,50%).</source>
        <translation>Riesgos en los que calcular el beneficio neto (por defecto: 5%,10%,20%,30%,50%).</translation>
    </message>
    <message>
        <source>The two risks between the categories of the NRI (default: 10%,30%).</source>
        <translation>Los dos riesgos que separan las categorías del NRI (por defecto: 10%,30%).</translation>
    </message>
    <message>
        <source>Compare two columns of measurements instead: a minus b.</source>
        <translation>Comparar en su lugar dos columnas de mediciones: a menos b.</translation>
    </message>
    <message>
        <source>The first measurement (default: a).</source>
        <translation>La primera medición (por defecto: a).</translation>
    </message>
    <message>
        <source>The second measurement (default: b).</source>
        <translation>La segunda medición (por defecto: b).</translation>
    </message>
    <message>
        <source>For measurements such as 1,234: point or comma.</source>
        <translation>Signo decimal para mediciones como 1,234: point o comma.</translation>
    </message>
    <message>
        <source>Leave out rows with a missing value, and count them.</source>
        <translation>Omitir las filas con algún valor faltante y contarlas.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 no se puede usar con --%2.</translation>
    </message>
    <message>
        <source>--%1 needs --bland-altman.</source>
        <translation>--%1 requiere --bland-altman.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 admite uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>--%1 takes rising risks above 0 and below 1, such as 0.1,0.3 or 10%,30%.</source>
        <translation>--%1 admite riesgos crecientes mayores que 0 y menores que 1, como 0.1,0.3 o 10%,30%.</translation>
    </message>
    <message>
        <source>--cuts takes two risks, such as 10%,30%.</source>
        <translation>--cuts admite dos riesgos, como 10%,30%.</translation>
    </message>
    <message>
        <source>binary, survival or continuous, to develop a model; validation, to test one.</source>
        <translation>binary, survival o continuous, para desarrollar un modelo; validation, para validarlo.</translation>
    </message>
    <message>
        <source>The patients that the study had, to set against the minimum.</source>
        <translation>Los pacientes que tuvo el estudio, para compararlos con el mínimo.</translation>
    </message>
    <message>
        <source>The events among them.</source>
        <translation>Los eventos entre ellos.</translation>
    </message>
    <message>
        <source>Candidate predictor parameters.</source>
        <translation>Parámetros de los predictores candidatos.</translation>
    </message>
    <message>
        <source>The share with the outcome; by default, events over patients.</source>
        <translation>La proporción con el desenlace; por defecto, eventos divididos por pacientes.</translation>
    </message>
    <message>
        <source>The expected Cox-Snell R².</source>
        <translation>El R² de Cox-Snell esperado.</translation>
    </message>
    <message>
        <source>The expected Nagelkerke R²; 0.15 with no better guide.</source>
        <translation>El R² de Nagelkerke esperado; 0.15 a falta de mejor guía.</translation>
    </message>
    <message>
        <source>Binary or validation: the expected C statistic.</source>
        <translation>Binario o validación: el estadístico C esperado.</translation>
    </message>
    <message>
        <source>The least shrinkage factor (0.9).</source>
        <translation>El factor de contracción mínimo (0.9).</translation>
    </message>
    <message>
        <source>Survival: events per person and unit of time.</source>
        <translation>Supervivencia: eventos por persona y unidad de tiempo.</translation>
    </message>
    <message>
        <source>Survival: the mean follow-up.</source>
        <translation>Supervivencia: el seguimiento medio.</translation>
    </message>
    <message>
        <source>Survival: the time at which risk is predicted.</source>
        <translation>Supervivencia: el momento para el que se predice el riesgo.</translation>
    </message>
    <message>
        <source>Continuous: the expected R².</source>
        <translation>Continuo: el R² esperado.</translation>
    </message>
    <message>
        <source>Continuous: the mean outcome.</source>
        <translation>Continuo: la media del desenlace.</translation>
    </message>
    <message>
        <source>Continuous: its standard deviation.</source>
        <translation>Continuo: su desviación estándar.</translation>
    </message>
    <message>
        <source>Continuous: the factor by which the mean may be off (1.1).</source>
        <translation>Continuo: el factor de error admitido en la media (1.1).</translation>
    </message>
    <message>
        <source>Validation: a normal linear predictor.</source>
        <translation>Validación: un predictor lineal normal.</translation>
    </message>
    <message>
        <source>Validation: the beta shapes of the risks.</source>
        <translation>Validación: los parámetros de forma beta de los riesgos.</translation>
    </message>
    <message>
        <source>Validation: the expected O:E ratio (1).</source>
        <translation>Validación: la razón O:E esperada (1).</translation>
    </message>
    <message>
        <source>Validation: the width of the interval for O:E (0.2).</source>
        <translation>Validación: la amplitud del intervalo de O:E (0.2).</translation>
    </message>
    <message>
        <source>Validation: the same for the calibration slope (0.2).</source>
        <translation>Validación: lo mismo para la pendiente de calibración (0.2).</translation>
    </message>
    <message>
        <source>Validation: the same for the C statistic (0.1).</source>
        <translation>Validación: lo mismo para el estadístico C (0.1).</translation>
    </message>
    <message>
        <source>Validation: the same for standardised net benefit (0.2).</source>
        <translation>Validación: lo mismo para el beneficio neto estandarizado (0.2).</translation>
    </message>
    <message>
        <source>Validation: the risk threshold for net benefit.</source>
        <translation>Validación: el umbral de riesgo para el beneficio neto.</translation>
    </message>
    <message>
        <source>Validation: the sensitivity at that threshold.</source>
        <translation>Validación: la sensibilidad en ese umbral.</translation>
    </message>
    <message>
        <source>Validation: the specificity at that threshold.</source>
        <translation>Validación: la especificidad en ese umbral.</translation>
    </message>
    <message>
        <source>Riley&apos;s minimum sample size to develop or to validate a prediction model.</source>
        <translation>Tamaño muestral mínimo de Riley para desarrollar o validar un modelo de predicción.</translation>
    </message>
    <message>
        <source>Every measure of a 2×2 table, with 95% intervals.</source>
        <translation>Todas las medidas de una tabla 2×2, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>True positives: have the condition, and were found.</source>
        <translation>Verdaderos positivos: tienen la afección y se detectaron.</translation>
    </message>
    <message>
        <source>False positives: false alarms.</source>
        <translation>Falsos positivos: falsas alarmas.</translation>
    </message>
    <message>
        <source>False negatives: have the condition, and were missed.</source>
        <translation>Falsos negativos: tienen la afección y no se detectaron.</translation>
    </message>
    <message>
        <source>True negatives: rightly cleared.</source>
        <translation>Verdaderos negativos: bien descartados.</translation>
    </message>
    <message>
        <source>Also give PPV and NPV at this prevalence, such as 5%.</source>
        <translation>Dar también el VPP y el VPN con esta prevalencia, por ejemplo 5%.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Whose appraisal; yours by default. A new name makes a reviewer.</source>
        <translation>De quién es la evaluación; por defecto, de usted. Un nombre nuevo crea un revisor.</translation>
    </message>
    <message>
        <source>One result of the paper, in place of the whole study.</source>
        <translation>Un resultado del artículo, en lugar de todo el estudio.</translation>
    </message>
    <message>
        <source>The round of review; the latest by default.</source>
        <translation>La ronda de revisión; por defecto, la última.</translation>
    </message>
    <message>
        <source>This paper has no round “%1”. Its latest is round %2.</source>
        <translation>Este artículo no tiene ronda «%1». La última es la ronda %2.</translation>
    </message>
    <message>
        <source>“%1” is not a paper size. Use a4 or letter.</source>
        <translation>«%1» no es un tamaño de papel. Use a4 o letter.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of report. The kinds are: %2.</source>
        <translation>«%1» no es un tipo de informe. Los tipos son: %2.</translation>
    </message>
    <message>
        <source>--checklist goes with --kind checklist.</source>
        <translation>--checklist se usa con --kind checklist.</translation>
    </message>
    <message>
        <source>The report holds no answers. To report someone else&apos;s, use --reviewer with one of: %1</source>
        <translation>El informe no contiene respuestas. Para incluir las de otra persona, use --reviewer con uno de estos nombres: %1</translation>
    </message>
    <message>
        <source>Writes a report on a paper.</source>
        <translation>Escribe un informe sobre un artículo.</translation>
    </message>
    <message>
        <source>The file to write. Its extension gives the format.</source>
        <translation>El archivo de salida. Su extensión determina el formato.</translation>
    </message>
    <message>
        <source>One of: %1. By default, appraisal.</source>
        <translation>Uno de estos: %1. Por defecto, appraisal.</translation>
    </message>
    <message>
        <source>The checklist to fill in; by default all that were started.</source>
        <translation>La lista que se completará; por defecto, todas las iniciadas.</translation>
    </message>
    <message>
        <source>Name the reviewer. Without it, only an appraisal does.</source>
        <translation>Incluir el nombre del revisor. Sin esta opción, solo figura en el informe de evaluación.</translation>
    </message>
    <message>
        <source>a4 or letter; by default that of your country.</source>
        <translation>a4 o letter; por defecto, el de su país.</translation>
    </message>
    <message>
        <source>Give only one of --json, --csv and --explain.</source>
        <translation>Use solo una de las opciones --json, --csv y --explain.</translation>
    </message>
    <message>
        <source>There is no topic “%1”.</source>
        <translation>No existe el tema «%1».</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>No se puede escribir la salida.</translation>
    </message>
    <message>
        <source>Files that could not be read: %1 of %2.</source>
        <translation>Archivos que no se pudieron leer: %1 de %2.</translation>
    </message>
    <message>
        <source>Finds what each paper states, what it says was not done, and where no passage is found.</source>
        <translation>Busca qué declara cada artículo, qué dice que no se hizo y para qué temas no se encuentra ningún pasaje.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each paper.</source>
        <translation>Mostrar una línea de JSON por artículo.</translation>
    </message>
    <message>
        <source>Print a table with a row for each paper.</source>
        <translation>Mostrar una tabla con una fila por artículo.</translation>
    </message>
    <message>
        <source>Use the topics and cues in this folder.</source>
        <translation>Usar los temas y las pistas de esta carpeta.</translation>
    </message>
    <message>
        <source>List each sentence that a cue of this topic matches, with its score.</source>
        <translation>Mostrar cada frase que coincida con una pista de este tema, con su puntuación.</translation>
    </message>
    <message>
        <source>There are no papers in %1.</source>
        <translation>No hay artículos en %1.</translation>
    </message>
    <message>
        <source>Either name the papers to share, or give --all.</source>
        <translation>Indique los artículos que desea compartir, o bien use --all.</translation>
    </message>
    <message>
        <source>Name the copy with -o FILE.caveat.</source>
        <translation>Dé nombre a la copia con -o FILE.caveat.</translation>
    </message>
    <message>
        <source>A blind copy cannot hold private notes.</source>
        <translation>Una copia ciega no puede contener notas privadas.</translation>
    </message>
    <message>
        <source>Writes a project for a colleague, who answers in it and sends it back.</source>
        <translation>Crea un proyecto para un colega, que responde en él y lo devuelve.</translation>
    </message>
    <message>
        <source>Every paper in the library.</source>
        <translation>Todos los artículos de la biblioteca.</translation>
    </message>
    <message>
        <source>Leave out everyone&apos;s answers, flags, verdicts and checks.</source>
        <translation>Omitir las respuestas, alertas, veredictos y comprobaciones de todos.</translation>
    </message>
    <message>
        <source>Leave out the papers&apos; files.</source>
        <translation>Omitir los archivos de los artículos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n paper(s).</source>
        <translation>
            <numerusform>%1 contiene %n artículo.</numerusform>
            <numerusform>%1 contiene %n artículos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Queries for the authors</source>
        <translation>Consultas a los autores</translation>
    </message>
    <message>
        <source>%1: %2 met of %3 answered; %4 applicable</source>
        <translation>%1: cumplidos, %2; respondidos, %3; aplicables, %4</translation>
    </message>
    <message>
        <source>Shows the answers, flags and queries.</source>
        <translation>Muestra las respuestas, alertas y consultas.</translation>
    </message>
    <message>
        <source>A shorter form of the checklist, such as clear-s.</source>
        <translation>Una forma abreviada de la lista, como clear-s.</translation>
    </message>
    <message>
        <source>The checklist %1 has no view “%2”.</source>
        <translation>La lista %1 no tiene la vista «%2».</translation>
    </message>
    <message>
        <source>The row that holds the columns&apos; names.</source>
        <translation>La fila que contiene los nombres de las columnas.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252 (default: UTF-8).</source>
        <translation>La codificación del archivo, como windows-1252 (por defecto: UTF-8).</translation>
    </message>
    <message>
        <source>--header-row takes a row&apos;s number, from 1.</source>
        <translation>--header-row admite un número de fila, a partir de 1.</translation>
    </message>
    <message>
        <source>%1 (See %2.)</source>
        <translation>%1 (Véase %2.)</translation>
    </message>
    <message>
        <source>Caveat cannot start</source>
        <translation>Caveat no puede iniciarse</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: adherence to each item</source>
        <translation>%1: cumplimiento de cada ítem</translation>
    </message>
    <message>
        <source>At the right: how many meet the item, of those for which it is answered. Studies to which an item does not apply are left out.</source>
        <translation>A la derecha: cuántos cumplen el ítem, de aquellos en los que se ha respondido. Se excluyen los estudios en los que el ítem no procede.</translation>
    </message>
    <message>
        <source>Not answered yet</source>
        <translation>Aún sin responder</translation>
    </message>
    <message>
        <source>%1: the commonest flags</source>
        <translation>%1: alertas más frecuentes</translation>
    </message>
    <message>
        <source>Papers with a flag, of those in which the point was answered. A flag of the reviewer&apos;s own is out of all the papers.</source>
        <translation>Artículos con alerta, de aquellos en los que se respondió el punto. Las alertas propias del revisor se cuentan sobre todos los artículos.</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>Aún sin valorar</translation>
    </message>
    <message>
        <source>All reported</source>
        <translation>Todo informado</translation>
    </message>
    <message>
        <source>All met</source>
        <translation>Todo cumplido</translation>
    </message>
    <message>
        <source>Some partly reported</source>
        <translation>Algo informado en parte</translation>
    </message>
    <message>
        <source>Some partly met</source>
        <translation>Algo cumplido en parte</translation>
    </message>
    <message>
        <source>Some cannot be told</source>
        <translation>Algo no se puede saber</translation>
    </message>
    <message>
        <source>Some not reported, or conflicting</source>
        <translation>Algo no informado o contradictorio</translation>
    </message>
    <message>
        <source>Some not met</source>
        <translation>Algo no cumplido</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Each section is shown by its least favourable answer.</source>
        <translation>Cada sección se representa con su respuesta menos favorable.</translation>
    </message>
    <message>
        <source>%1: judgements for each study</source>
        <translation>%1: juicios por estudio</translation>
    </message>
    <message>
        <source>%1: sections for each study</source>
        <translation>%1: secciones por estudio</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>No procede</translation>
    </message>
    <message>
        <source>%1: summary across studies</source>
        <translation>%1: resumen de los estudios</translation>
    </message>
    <message>
        <source>Numbers are counts of the studies, or of their separately rated results, to which each applies.</source>
        <translation>Las cifras son el número de estudios, o de sus resultados valorados por separado, a los que corresponde cada categoría.</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>Comment on a passage</source>
        <translation>Comentario sobre un pasaje</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Comentario sobre %1</translation>
    </message>
    <message>
        <source>No item has answers from two reviewers yet</source>
        <translation>Ningún ítem tiene aún respuestas de dos revisores</translation>
    </message>
    <message numerus="yes">
        <source>The %n reviewer(s) agree wherever two or more have answered</source>
        <translation>
            <numerusform>%n revisor coincide en todo lo que han respondido dos o más</numerusform>
            <numerusform>Los %n revisores coinciden en todo lo que han respondido dos o más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s) differ on %1 of %2 items</source>
        <translation>
            <numerusform>%n revisor discrepa en %1 de %2 ítems</numerusform>
            <numerusform>%n revisores discrepan en %1 de %2 ítems</numerusform>
        </translation>
    </message>
    <message>
        <source>Consensus not begun</source>
        <translation>Consenso sin empezar</translation>
    </message>
    <message>
        <source>Consensus reached on every item</source>
        <translation>Consenso alcanzado en todos los ítems</translation>
    </message>
    <message>
        <source>Consensus reached on %1 of %2 items</source>
        <translation>Consenso alcanzado en %1 de %2 ítems</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consenso</translation>
    </message>
    <message numerus="yes">
        <source>%n critical flag(s)</source>
        <translation>
            <numerusform>%n alerta crítica</numerusform>
            <numerusform>%n alertas críticas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major flag(s)</source>
        <translation>
            <numerusform>%n alerta mayor</numerusform>
            <numerusform>%n alertas mayores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minor flag(s)</source>
        <translation>
            <numerusform>%n alerta menor</numerusform>
            <numerusform>%n alertas menores</numerusform>
        </translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítica</translation>
    </message>
    <message>
        <source>Unnamed reviewer</source>
        <translation>Revisor sin nombre</translation>
    </message>
    <message>
        <source>Untitled paper</source>
        <translation>Artículo sin título</translation>
    </message>
    <message>
        <source>%1 et al.</source>
        <translation>%1 et al.</translation>
    </message>
    <message>
        <source>removed document</source>
        <translation>documento quitado</translation>
    </message>
    <message>
        <source>p. %1</source>
        <translation>p. %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, %2: %3 (for %4)</source>
        <translation>%1, %2: %3 (para %4)</translation>
    </message>
    <message>
        <source>%1 (the rule suggests: %2)</source>
        <translation>%1 (la regla sugiere: %2)</translation>
    </message>
    <message>
        <source>%1 (suggested, not confirmed)</source>
        <translation>%1 (sugerencia sin confirmar)</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin valorar</translation>
    </message>
    <message>
        <source>Nothing has been answered yet.</source>
        <translation>Aún no se ha respondido nada.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n critical point(s) cannot be judged.</source>
        <translation>
            <numerusform>No se puede valorar %n punto crítico.</numerusform>
            <numerusform>No se pueden valorar %n puntos críticos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesser point(s) cannot be judged.</source>
        <translation>
            <numerusform>No se puede valorar %n punto de menos peso.</numerusform>
            <numerusform>No se pueden valorar %n puntos de menos peso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) cannot be judged.</source>
        <translation>
            <numerusform>No se puede valorar %n punto.</numerusform>
            <numerusform>No se pueden valorar %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers raise no flags.</source>
        <translation>Las respuestas no generan alertas.</translation>
    </message>
    <message>
        <source>No flags so far.</source>
        <translation>Sin alertas por ahora.</translation>
    </message>
    <message numerus="yes">
        <source>%n critical question(s) not answered yet.</source>
        <translation>
            <numerusform>%n pregunta crítica aún sin responder.</numerusform>
            <numerusform>%n preguntas críticas aún sin responder.</numerusform>
        </translation>
    </message>
    <message>
        <source>No checklist has been started.</source>
        <translation>No se ha empezado ninguna lista de verificación.</translation>
    </message>
    <message>
        <source>No item applies.</source>
        <translation>No procede ningún ítem.</translation>
    </message>
    <message numerus="yes">
        <source>All %n item(s) answered.</source>
        <translation>
            <numerusform>%n ítem respondido; no falta ninguno.</numerusform>
            <numerusform>Se han respondido los %n ítems.</numerusform>
        </translation>
    </message>
    <message>
        <source>This appraisal is not finished: %1 of %2 items answered.</source>
        <translation>Esta evaluación no está terminada. Ítems respondidos: %1 de %2.</translation>
    </message>
    <message>
        <source>%1 score: %2%</source>
        <translation>Puntuación %1: %2 %</translation>
    </message>
    <message>
        <source>%1 score: %2% (%3)</source>
        <translation>Puntuación %1: %2 % (%3)</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 no es un archivo.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>«%1» se usa dos veces.</translation>
    </message>
    <message>
        <source>scale “%1”, answer %2</source>
        <translation>escala «%1», respuesta %2</translation>
    </message>
    <message>
        <source>it must be one letter, and none of %1.</source>
        <translation>debe ser una sola letra, y ninguna de estas: %1.</translation>
    </message>
    <message>
        <source>no earlier item has the id “%1”.</source>
        <translation>ningún ítem anterior tiene el id «%1».</translation>
    </message>
    <message>
        <source>that item has no answer “%1”.</source>
        <translation>ese ítem no tiene la respuesta «%1».</translation>
    </message>
    <message>
        <source>only an item whose role is “judgement” can have it.</source>
        <translation>solo puede tenerlo un ítem cuyo «role» sea «judgement».</translation>
    </message>
    <message>
        <source>the rule needs an answer that means “%1”.</source>
        <translation>la regla necesita una respuesta que signifique «%1».</translation>
    </message>
    <message>
        <source>item “%1”</source>
        <translation>ítem «%1»</translation>
    </message>
    <message>
        <source>there is no scale named “%1”.</source>
        <translation>no hay ninguna escala llamada «%1».</translation>
    </message>
    <message>
        <source>the checklist has no “score”.</source>
        <translation>la lista no tiene «score».</translation>
    </message>
    <message>
        <source>a reporting item is at most “major”.</source>
        <translation>un ítem sobre lo que se informa es, como máximo, «major».</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>sección %1</translation>
    </message>
    <message>
        <source>a checklist can have at most %1 items.</source>
        <translation>una lista puede tener como máximo %1 ítems.</translation>
    </message>
    <message>
        <source>section “%1”, item %2</source>
        <translation>sección «%1», ítem %2</translation>
    </message>
    <message>
        <source>view %1</source>
        <translation>vista %1</translation>
    </message>
    <message>
        <source>score category %1</source>
        <translation>categoría de puntuación %1</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at or just before line %3.</source>
        <translation>%1 no es JSON válido: %2, en la línea %3 o justo antes.</translation>
    </message>
    <message>
        <source>the checklist</source>
        <translation>la lista</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>%1 no es texto UTF-8. Vuelva a guardarlo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>%1: item “%2”, field “topics”: there is no topic “%3”.</source>
        <translation>%1: ítem «%2», campo «topics»: no existe el tema «%3».</translation>
    </message>
    <message>
        <source>%1: must be an object in { }.</source>
        <translation>%1: debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>it is missing.</source>
        <translation>falta.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>está vacío.</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>“%1” may hold only letters, digits, “-”, “_” and “.”, with no “-” first.</source>
        <translation>«%1» solo puede contener letras, dígitos, «-», «_» y «.», y no puede empezar por «-».</translation>
    </message>
    <message>
        <source>each entry must be text in quotes.</source>
        <translation>cada entrada debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>it must be true or false, without quotes.</source>
        <translation>debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>it must be a number, without quotes.</source>
        <translation>debe ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>it must be from %1 to %2.</source>
        <translation>debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>debe ser un número entero.</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>debe ser una lista entre [ ].</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>%1, in “%2”</source>
        <translation>%1, en «%2»</translation>
    </message>
    <message>
        <source>there is no such field; check its spelling.</source>
        <translation>ese campo no existe; compruebe cómo está escrito.</translation>
    </message>
    <message>
        <source>%1, field “%2”: %3</source>
        <translation>%1, campo «%2»: %3</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>Tables or records</source>
        <translation>Tablas o registros</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Signals, such as ECG</source>
        <translation>Señales, como el ECG</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>A class or its risk</source>
        <translation>Una clase o su riesgo</translation>
    </message>
    <message>
        <source>A measurement</source>
        <translation>Una medida</translation>
    </message>
    <message>
        <source>Time to an event</source>
        <translation>Tiempo hasta un evento</translation>
    </message>
    <message>
        <source>Builds a model</source>
        <translation>Crea un modelo</translation>
    </message>
    <message>
        <source>Tests a model</source>
        <translation>Prueba un modelo</translation>
    </message>
    <message>
        <source>Is only planned</source>
        <translation>Es solo un protocolo</translation>
    </message>
    <message>
        <source>Apparent (on the training data)</source>
        <translation>Aparente (con los datos de entrenamiento)</translation>
    </message>
    <message>
        <source>Internal (hold-out or resampling)</source>
        <translation>Interna (datos reservados o remuestreo)</translation>
    </message>
    <message>
        <source>External (other site, device or period)</source>
        <translation>Externa (otro centro, dispositivo o periodo)</translation>
    </message>
    <message>
        <source>%1 cannot be shown as formatted text.</source>
        <translation>%1 no se puede mostrar como texto con formato.</translation>
    </message>
    <message>
        <source>%1 holds several articles. Save each in a file of its own.</source>
        <translation>%1 contiene varios artículos. Guarde cada uno en su propio archivo.</translation>
    </message>
    <message>
        <source>%1 is XML, but is not a JATS article.</source>
        <translation>%1 es XML, pero no es un artículo JATS.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. Download or copy it again.</source>
        <translation>%1 está incompleto o dañado. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
        <source>%1 expands to more than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB al descomprimirse.</translation>
    </message>
    <message>
        <source>%1 is protected by a password. Save a copy without one, and open that.</source>
        <translation>%1 está protegido con contraseña. Guarde una copia sin contraseña y ábrala.</translation>
    </message>
    <message>
        <source>%1 is not a PDF, JATS XML or Word (.docx) file.</source>
        <translation>%1 no es un archivo PDF, JATS XML ni Word (.docx).</translation>
    </message>
    <message>
        <source>%1 nests its elements deeper than the limit of %2.</source>
        <translation>%1 anida sus elementos más allá del límite de %2 niveles.</translation>
    </message>
    <message>
        <source>%1 defines entities that expand past the limit.</source>
        <translation>%1 define entidades que superan el límite al expandirse.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 elements.</source>
        <translation>%1 supera el límite de %2 elementos.</translation>
    </message>
    <message>
        <source>%1 is cut short: its end is missing. Download or copy it again.</source>
        <translation>%1 está incompleto: le falta el final. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
        <source>%1 has a fault in its XML at line %2: %3</source>
        <translation>%1 tiene un error de XML en la línea %2: %3</translation>
    </message>
    <message>
        <source>%1 is not a PDF file.</source>
        <translation>%1 no es un archivo PDF.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is locked in a way that cannot be read.</source>
        <translation>%1 está dañado o tiene un bloqueo que impide leerlo.</translation>
    </message>
    <message>
        <source>%1 has no pages.</source>
        <translation>%1 no tiene páginas.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 pages.</source>
        <translation>%1 supera el límite de %2 páginas.</translation>
    </message>
    <message>
        <source>%1 cannot be laid out on pages.</source>
        <translation>%1 no se puede distribuir en páginas.</translation>
    </message>
    <message>
        <source>Page %1 of %2 is damaged and cannot be drawn.</source>
        <translation>La página %1 de %2 está dañada y no se puede mostrar.</translation>
    </message>
    <message>
        <source>Page %1 of %2 is damaged and cannot be annotated.</source>
        <translation>La página %1 de %2 está dañada y no se puede anotar.</translation>
    </message>
    <message>
        <source>%1 is damaged, and no copy of it can be made.</source>
        <translation>%1 está dañado y no se puede hacer una copia.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is in an old Office format. Save it as .docx or PDF, and open that.</source>
        <translation>%1 tiene un formato antiguo de Office. Guárdelo como .docx o PDF y abra ese archivo.</translation>
    </message>
    <message>
        <source>“%1” must be a list of pairs, each a small number and a pattern.</source>
        <translation>«%1» debe ser una lista de pares, cada uno con un número pequeño y un patrón.</translation>
    </message>
    <message>
        <source>The section “%1” needs a number.</source>
        <translation>La sección «%1» necesita un número.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The field “%1” is not known.</source>
        <translation>No se reconoce el campo «%1».</translation>
    </message>
    <message>
        <source>In “%1”, “%2”: %3</source>
        <translation>En «%1», «%2»: %3</translation>
    </message>
    <message>
        <source>The folder of topics %1 does not exist.</source>
        <translation>La carpeta de temas %1 no existe.</translation>
    </message>
    <message>
        <source>%1 holds none of topics.json, words.json, grammar.json and cues.</source>
        <translation>%1 no contiene topics.json, words.json, grammar.json ni cues.</translation>
    </message>
    <message>
        <source>%1 names no topic of topics.json.</source>
        <translation>%1 no corresponde a ningún tema de topics.json.</translation>
    </message>
    <message>
        <source>“%1” is out of place.</source>
        <translation>«%1» está fuera de lugar.</translation>
    </message>
    <message>
        <source>“~” needs a number from 1 to %1.</source>
        <translation>«~» necesita un número de 1 a %1.</translation>
    </message>
    <message>
        <source>Brackets are nested too deeply.</source>
        <translation>Hay demasiados niveles de paréntesis.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>There is no word list “@%1”.</source>
        <translation>No existe la lista de palabras «@%1».</translation>
    </message>
    <message>
        <source>The word list “@%1” includes itself.</source>
        <translation>La lista de palabras «@%1» se incluye a sí misma.</translation>
    </message>
    <message>
        <source>In the word list “@%1”: %2</source>
        <translation>En la lista de palabras «@%1»: %2</translation>
    </message>
    <message>
        <source>A word is missing.</source>
        <translation>Falta una palabra.</translation>
    </message>
    <message>
        <source>“%1” is not a lower-case word, a stem or a mark.</source>
        <translation>«%1» no es una palabra en minúsculas, una raíz ni un signo.</translation>
    </message>
    <message>
        <source>Checks of reported scores (unconfirmed):</source>
        <translation>Comprobaciones de las métricas declaradas (sin confirmar):</translation>
    </message>
    <message>
        <source>%1 (page %2)</source>
        <translation>%1 (página %2)</translation>
    </message>
    <message>
        <source>The paper says it is not available, is future work or was not done:</source>
        <translation>El artículo dice que no está disponible, que es trabajo futuro o que no se hizo:</translation>
    </message>
    <message>
        <source>No passage found:</source>
        <translation>No se encontró ningún pasaje:</translation>
    </message>
    <message>
        <source>Stated:</source>
        <translation>Declarado:</translation>
    </message>
    <message>
        <source>There is no text to search.</source>
        <translation>No hay texto en el que buscar.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>No es texto UTF-8. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1: %2.</source>
        <translation>No es JSON válido en la línea %1: %2.</translation>
    </message>
    <message>
        <source>It must hold one JSON object.</source>
        <translation>Debe contener un solo objeto JSON.</translation>
    </message>
    <message>
        <source>Topic %1 needs a “name”, and an “id” of small letters, digits and hyphens.</source>
        <translation>El tema %1 necesita un «name» y un «id» formado por minúsculas, dígitos y guiones.</translation>
    </message>
    <message>
        <source>The topic “%1” is listed twice.</source>
        <translation>El tema «%1» figura dos veces.</translation>
    </message>
    <message>
        <source>It lists no “topics”.</source>
        <translation>No contiene «topics».</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Abstract</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Discusión</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Declaraciones</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Supplement</source>
        <translation>Suplemento</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, página %2</translation>
    </message>
    <message>
        <source>The workbook could not be made: there is no room for temporary files.</source>
        <translation>No se pudo crear el libro de cálculo: no hay espacio para archivos temporales.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>No se pudo crear el libro de cálculo: %1</translation>
    </message>
    <message>
        <source>%1: an outcome has two values, but “%2” is neither “%3” nor “%4”.</source>
        <translation>%1: un desenlace tiene dos valores, pero «%2» no es ni «%3» ni «%4».</translation>
    </message>
    <message>
        <source>“%1” (first in row %2)</source>
        <translation>«%1» (por primera vez en la fila %2)</translation>
    </message>
    <message>
        <source>%1, column “%2” holds %3. Say which value is the event.</source>
        <translation>En %1, la columna «%2» contiene %3. Indique qué valor es el evento.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number.</source>
        <translation>%1: «%2» no es un número.</translation>
    </message>
    <message>
        <source>%1: “%2” is too large.</source>
        <translation>%1: «%2» es demasiado grande.</translation>
    </message>
    <message>
        <source>%1: “%2” is unlike the rows above it. Give a percent sign to all values or to none.</source>
        <translation>%1: «%2» difiere de las filas anteriores. Ponga el signo de porcentaje en todos los valores o en ninguno.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a probability.</source>
        <translation>%1: «%2» no es una probabilidad.</translation>
    </message>
    <message>
        <source>%1: “%2” is above 1, so it is not a probability unless the column holds percentages.</source>
        <translation>%1: «%2» es mayor que 1, así que no es una probabilidad, salvo que la columna contenga porcentajes.</translation>
    </message>
    <message>
        <source>%1: “%2” could be a proportion or a percentage, as the column&apos;s name has a percent sign but no value is above 1. Say which it is.</source>
        <translation>%1: «%2» podría ser una proporción o un porcentaje, pues el nombre de la columna lleva un signo de porcentaje, pero ningún valor es mayor que 1. Indique cuál de los dos es.</translation>
    </message>
    <message>
        <source>%1: “%2” has a percent sign, but the other column has none. Give both columns the same unit.</source>
        <translation>%1: «%2» lleva un signo de porcentaje, pero la otra columna no. Use la misma unidad en ambas columnas.</translation>
    </message>
    <message>
        <source>%1: the mark in “%2” could stand before decimals or between thousands. Say which mark is the decimal one.</source>
        <translation>%1: el signo de «%2» podría separar decimales o miles. Indique cuál es el signo decimal.</translation>
    </message>
    <message>
        <source>%1, row %2 holds only “%3”. If that is a note, delete the row or leave it out.</source>
        <translation>En %1, la fila %2 solo contiene «%3». Si es una nota, elimine la fila u omítala.</translation>
    </message>
    <message>
        <source>%1: the value is missing.</source>
        <translation>%1: falta el valor.</translation>
    </message>
    <message>
        <source>%1: the value is missing (“%2”).</source>
        <translation>%1: falta el valor («%2»).</translation>
    </message>
    <message>
        <source>One column of %1 is chosen twice.</source>
        <translation>Se ha elegido dos veces una columna de %1.</translation>
    </message>
    <message>
        <source>%1 has no row with a value in each of the chosen columns.</source>
        <translation>%1 no tiene ninguna fila con valor en todas las columnas elegidas.</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 no tiene filas debajo del encabezado.</translation>
    </message>
    <message>
        <source>%1 needs a column for each of at least two raters.</source>
        <translation>%1 necesita una columna por evaluador, y al menos dos evaluadores.</translation>
    </message>
    <message>
        <source>“%1” is not one of the categories given.</source>
        <translation>«%1» no es una de las categorías indicadas.</translation>
    </message>
    <message>
        <source>there are more different answers than the limit of %1.</source>
        <translation>se supera el límite de %1 respuestas distintas.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of ten million ratings.</source>
        <translation>%1 supera el límite de diez millones de valoraciones.</translation>
    </message>
    <message>
        <source>In %1, the column “%2” does not seem to hold ratings. Say which columns are the raters.</source>
        <translation>En %1, la columna «%2» no parece contener valoraciones. Indique qué columnas son de los evaluadores.</translation>
    </message>
    <message>
        <source>%1 has “%2” among ratings that are numbers. Correct it, or give the categories.</source>
        <translation>%1 contiene «%2» entre valoraciones numéricas. Corríjalo o indique las categorías.</translation>
    </message>
    <message>
        <source>%1, line %2: the record has neither a title nor a DOI.</source>
        <translation>%1, línea %2: el registro no tiene título ni DOI.</translation>
    </message>
    <message>
        <source>%1, line %2: the file ends in the middle of this record.</source>
        <translation>%1, línea %2: el archivo termina en medio de este registro.</translation>
    </message>
    <message>
        <source>%1, line %2: the record has more cells than the header.</source>
        <translation>%1, línea %2: el registro tiene más celdas que el encabezado.</translation>
    </message>
    <message>
        <source>%1, line %2: the record has a bracket, comma or quotation mark missing or out of place.</source>
        <translation>%1, línea %2: en el registro falta o está fuera de lugar una llave, un corchete, una coma o una comilla.</translation>
    </message>
    <message>
        <source>%1 has no column names in row %2.</source>
        <translation>%1 no tiene nombres de columna en la fila %2.</translation>
    </message>
    <message>
        <source>%1 seems to have no header: row %2 holds numbers, not column names. Add a row of names, or say which row holds them.</source>
        <translation>%1 no parece tener encabezado: la fila %2 contiene números, no nombres de columna. Añada una fila de nombres o indique qué fila los contiene.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation>%1 supera el límite de %2 columnas.</translation>
    </message>
    <message>
        <source>%1 has more than one column named “%2”. Rename all but one.</source>
        <translation>%1 tiene más de una columna llamada «%2». Cambie el nombre de todas menos una.</translation>
    </message>
    <message>
        <source>%1 has no column named “%2”. The names in row %3 are %4.</source>
        <translation>%1 no tiene ninguna columna llamada «%2». Los nombres de la fila %3 son %4.</translation>
    </message>
    <message>
        <source>%1, row %2, column “%3”</source>
        <translation>%1, fila %2, columna «%3»</translation>
    </message>
    <message>
        <source>%1 is a workbook or an archive, not text. Save the sheet as CSV.</source>
        <translation>%1 es un libro de cálculo o un archivo comprimido, no texto. Guarde la hoja como CSV.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 cells, but the header in row %4 has %5. A value that contains the separator, such as a decimal comma, must be in quotation marks.</source>
        <translation>En %1, el número de celdas de la fila %2 es %3, pero el del encabezado (fila %4) es %5. Un valor que contenga el separador, como una coma decimal, debe ir entre comillas.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 supera el límite de %2 filas.</translation>
    </message>
    <message>
        <source>%1, row %2 has a quotation mark that is out of place or never closed.</source>
        <translation>En %1, la fila %2 tiene unas comillas fuera de lugar o sin cerrar.</translation>
    </message>
    <message>
        <source>%1, row %2 is longer than the limit of 1 MB. A quotation mark may not be closed.</source>
        <translation>En %1, la fila %2 supera el límite de 1 MB. Puede que haya unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europeo occidental (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Centroeuropeo (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cirílico (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griego (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turco (Windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebreo (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Árabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Europeo occidental (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-1)</source>
        <translation>Europeo occidental (ISO 8859-1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chino simplificado (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonés (Shift JIS)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Coreano (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16, little-endian)</source>
        <translation>Unicode (UTF-16, little-endian)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16, big-endian)</source>
        <translation>Unicode (UTF-16, big-endian)</translation>
    </message>
    <message>
        <source>%1 cannot be read: “%2” is not a known encoding.</source>
        <translation>No se puede leer %1: «%2» no es una codificación conocida.</translation>
    </message>
    <message>
        <source>%1 is not text in the %2 encoding. Choose the encoding that it was saved in, or save it again as UTF-8.</source>
        <translation>%1 no es texto con la codificación %2. Elija la codificación con la que se guardó o vuelva a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>Minor point</source>
        <translation>Punto menor</translation>
    </message>
    <message>
        <source>Major point</source>
        <translation>Punto mayor</translation>
    </message>
    <message>
        <source>Critical point</source>
        <translation>Punto crítico</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Citado</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplido</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>About these annotations</source>
        <translation>Acerca de estas anotaciones</translation>
    </message>
    <message>
        <source>Red marks a critical point, orange a major one and yellow a minor one. Violet is a query, blue a comment, green something that is met, and grey any other quote.</source>
        <translation>El rojo señala un punto crítico; el naranja, uno mayor, y el amarillo, uno menor. El violeta es una consulta; el azul, un comentario; el verde, algo que se cumple, y el gris, cualquier otra cita.</translation>
    </message>
    <message>
        <source>This paper has no manuscript to annotate. Attach it as a PDF first.</source>
        <translation>Este artículo no tiene un manuscrito que anotar. Adjúntelo primero en PDF.</translation>
    </message>
    <message>
        <source>%1 is not a PDF, so it has no pages to annotate. The referee report gives the same points with their quotes.</source>
        <translation>%1 no es un PDF, así que no tiene páginas que anotar. El informe de revisión recoge los mismos puntos con sus citas.</translation>
    </message>
    <message>
        <source>Points with no place on these pages</source>
        <translation>Puntos sin ubicación en estas páginas</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisor</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>Listas de verificación</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>The charts count answers. They are not a score: one critical flag can outweigh a full shape.</source>
        <translation>Los gráficos cuentan respuestas. No son una puntuación: una sola alerta crítica puede pesar más que una figura llena.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Ask the authors</source>
        <translation>Preguntar a los autores</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Por qué importa</translation>
    </message>
    <message>
        <source>The reviewer&apos;s own flag</source>
        <translation>Alerta propia del revisor</translation>
    </message>
    <message>
        <source>Answers that contradict each other</source>
        <translation>Respuestas que se contradicen</translation>
    </message>
    <message>
        <source>Answers changed in two places and not yet settled</source>
        <translation>Respuestas cambiadas en dos lugares y aún sin resolver</translation>
    </message>
    <message>
        <source>Review question</source>
        <translation>Pregunta de la revisión</translation>
    </message>
    <message>
        <source>none was set.</source>
        <translation>no se definió ninguna.</translation>
    </message>
    <message>
        <source>%1: all answers</source>
        <translation>%1: todas las respuestas</translation>
    </message>
    <message>
        <source>Critical appraisal</source>
        <translation>Lectura crítica</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Fortalezas</translation>
    </message>
    <message>
        <source>Judgements</source>
        <translation>Juicios</translation>
    </message>
    <message>
        <source>Checks of the numbers</source>
        <translation>Comprobación de las cifras</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Qué se leyó</translation>
    </message>
    <message>
        <source>Critical appraisal: %1</source>
        <translation>Lectura crítica: %1</translation>
    </message>
    <message>
        <source>%1 (Caveat&apos;s version %2), %3 of %4 items answered</source>
        <translation>%1 (versión %2 de la lista en Caveat), con respuesta en %3 de %4 ítems</translation>
    </message>
    <message>
        <source>No checklist was used.</source>
        <translation>No se usó ninguna lista de verificación.</translation>
    </message>
    <message>
        <source>Based on: %1.</source>
        <translation>Basado en: %1.</translation>
    </message>
    <message>
        <source>No document was read in Caveat.</source>
        <translation>No se leyó ningún documento en Caveat.</translation>
    </message>
    <message>
        <source>the main text</source>
        <translation>el texto principal</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n archivo más</numerusform>
            <numerusform>%n archivos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Read: %1.</source>
        <translation>Se leyó: %1.</translation>
    </message>
    <message>
        <source>Not opened in Caveat: %1.</source>
        <translation>Sin abrir en Caveat: %1.</translation>
    </message>
    <message>
        <source>No supplement was examined.</source>
        <translation>No se examinó ningún suplemento.</translation>
    </message>
    <message>
        <source>It concerns one result: %1.</source>
        <translation>Se refiere a un solo resultado: %1.</translation>
    </message>
    <message>
        <source>Caveat suggested passages to look at; the answers are the reviewer&apos;s.</source>
        <translation>Caveat sugirió pasajes que consultar; las respuestas son del revisor.</translation>
    </message>
    <message>
        <source>No passages were suggested to the reviewer.</source>
        <translation>No se sugirieron pasajes al revisor.</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>No procede</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
    <message>
        <source>Answers for %1</source>
        <translation>Respuestas para %1</translation>
    </message>
    <message>
        <source>Whole study</source>
        <translation>Todo el estudio</translation>
    </message>
    <message>
        <source>Severity set to “%1” by the reviewer: %2</source>
        <translation>Gravedad fijada en «%1» por el revisor: %2</translation>
    </message>
    <message>
        <source>%1 has no score until every item is answered.</source>
        <translation>%1 no tiene puntuación hasta que se respondan todos los ítems.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 (for %3)</source>
        <translation>%1, %2 (para %3)</translation>
    </message>
    <message>
        <source>%1: the versions give the same answer but differ in detail.</source>
        <translation>%1: las versiones dan la misma respuesta, pero difieren en los detalles.</translation>
    </message>
    <message>
        <source>%1: %2. “%3” is counted for now.</source>
        <translation>%1: %2. Por ahora se cuenta «%3».</translation>
    </message>
    <message>
        <source>Point %1 of round %2</source>
        <translation>Punto %1 de la ronda %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The request was</source>
        <translation>Lo que se pidió</translation>
    </message>
    <message>
        <source>The point was</source>
        <translation>Lo que se señaló</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Partly resolved</source>
        <translation>Resuelto en parte</translation>
    </message>
    <message>
        <source>Not resolved</source>
        <translation>No resuelto</translation>
    </message>
    <message>
        <source>Not yet assessed</source>
        <translation>Aún sin valorar</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punto %1</translation>
    </message>
    <message>
        <source>Points of the last report</source>
        <translation>Puntos del último informe</translation>
    </message>
    <message>
        <source>This is a quick screen, not a full appraisal.</source>
        <translation>Esto es un cribado rápido, no una evaluación completa.</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>No se puede saber</translation>
    </message>
    <message numerus="yes">
        <source>No room here for %n more critical point(s).</source>
        <translation>
            <numerusform>Aquí no cabe %n punto crítico más.</numerusform>
            <numerusform>Aquí no caben otros %n puntos críticos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Main concerns</source>
        <translation>Principales reservas</translation>
    </message>
    <message>
        <source>At a prevalence of %1, chosen by the reviewer.</source>
        <translation>Con una prevalencia de %1, elegida por el revisor.</translation>
    </message>
    <message>
        <source>At the study&apos;s prevalence.</source>
        <translation>Con la prevalencia del estudio.</translation>
    </message>
    <message>
        <source>The counts were worked out from the paper&apos;s scores.</source>
        <translation>Los recuentos se calcularon a partir de las métricas del artículo.</translation>
    </message>
    <message>
        <source>The numbers as patients</source>
        <translation>Las cifras, en pacientes</translation>
    </message>
    <message>
        <source>Would you use this model for your own patients? What would you need to see first?</source>
        <translation>¿Usaría este modelo con sus pacientes? ¿Qué necesitaría ver antes?</translation>
    </message>
    <message>
        <source>How far does the first concern change your trust in the main result?</source>
        <translation>¿Hasta qué punto la primera reserva cambia su confianza en el resultado principal?</translation>
    </message>
    <message>
        <source>The paper leaves this open: “%1” What would you ask the authors?</source>
        <translation>El artículo deja esto sin aclarar: «%1» ¿Qué preguntaría a los autores?</translation>
    </message>
    <message>
        <source>Which would harm your patients more here: a missed case or a false alarm?</source>
        <translation>¿Qué perjudicaría más aquí a sus pacientes: un caso no detectado o una falsa alarma?</translation>
    </message>
    <message>
        <source>What would the next study have to do?</source>
        <translation>¿Qué tendría que hacer el próximo estudio?</translation>
    </message>
    <message>
        <source>To discuss</source>
        <translation>Para debatir</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El estudio</translation>
    </message>
    <message>
        <source>The chart counts answers; it is not a score.</source>
        <translation>El gráfico cuenta respuestas; no es una puntuación.</translation>
    </message>
    <message>
        <source>en-GB</source>
        <extracomment>The code of the language that this translation is in.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>(added by Caveat)</source>
        <translation>(añadido por Caveat)</translation>
    </message>
    <message>
        <source>To come back to</source>
        <translation>Para retomar</translation>
    </message>
    <message>
        <source>Note and evidence</source>
        <translation>Nota y evidencia</translation>
    </message>
    <message>
        <source>Answers given for this result alone. Other questions take the study&apos;s answer above.</source>
        <translation>Respuestas dadas solo para este resultado. Las demás preguntas toman la respuesta del estudio, indicada arriba.</translation>
    </message>
    <message>
        <source>Version %1 in Caveat.</source>
        <translation>Versión %1 en Caveat.</translation>
    </message>
    <message>
        <source>%1. Version %2 in Caveat.</source>
        <translation>%1. Versión %2 en Caveat.</translation>
    </message>
    <message>
        <source>Main text</source>
        <translation>Texto principal</translation>
    </message>
    <message>
        <source>%1, read</source>
        <translation>%1, leído</translation>
    </message>
    <message>
        <source>%1, not opened in Caveat</source>
        <translation>%1, sin abrir en Caveat</translation>
    </message>
    <message>
        <source>No document is attached to this paper in Caveat.</source>
        <translation>Este artículo no tiene ningún documento adjunto en Caveat.</translation>
    </message>
    <message>
        <source>Caveat suggested passages while the reviewer answered. The answers are the reviewer&apos;s.</source>
        <translation>Caveat sugirió pasajes mientras el revisor respondía. Las respuestas son del revisor.</translation>
    </message>
    <message>
        <source>No suggested passages were shown to the reviewer.</source>
        <translation>No se mostraron pasajes sugeridos al revisor.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Major points</source>
        <translation>Puntos mayores</translation>
    </message>
    <message>
        <source>Minor points</source>
        <translation>Puntos menores</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message numerus="yes">
        <source>%n major point(s)</source>
        <translation>
            <numerusform>%n punto mayor</numerusform>
            <numerusform>%n puntos mayores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minor point(s)</source>
        <translation>
            <numerusform>%n punto menor</numerusform>
            <numerusform>%n puntos menores</numerusform>
        </translation>
    </message>
    <message>
        <source>1 query</source>
        <translation>1 consulta</translation>
    </message>
    <message>
        <source>%1 queries</source>
        <translation>%1 consultas</translation>
    </message>
    <message>
        <source>This report raises no points.</source>
        <translation>Este informe no plantea ningún punto.</translation>
    </message>
    <message>
        <source>This report raises %1.</source>
        <translation>Este informe plantea %1.</translation>
    </message>
    <message>
        <source>This is the report on the revised manuscript.</source>
        <translation>Este es el informe sobre el manuscrito revisado.</translation>
    </message>
    <message>
        <source>Point %1 matters most, since the main result depends on it.</source>
        <translation>El punto %1 es el más importante, ya que de él depende el resultado principal.</translation>
    </message>
    <message>
        <source>Points %1 matter most, since the main result depends on them.</source>
        <translation>Los puntos %1 son los más importantes, ya que de ellos depende el resultado principal.</translation>
    </message>
    <message>
        <source>The main result cannot be fully assessed until query %1 is answered.</source>
        <translation>El resultado principal no puede valorarse por completo hasta que se responda a la consulta %1.</translation>
    </message>
    <message>
        <source>The main result cannot be fully assessed until queries %1 are answered.</source>
        <translation>El resultado principal no puede valorarse por completo hasta que se responda a las consultas %1.</translation>
    </message>
    <message>
        <source>Why it matters: %1</source>
        <translation>Por qué importa: %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>In closing</source>
        <translation>Para terminar</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>Anexo: %1</translation>
    </message>
    <message>
        <source>Confidential: not for the authors.</source>
        <translation>Confidencial: no destinado a los autores.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguno.</translation>
    </message>
    <message>
        <source>The reviewer&apos;s verdict</source>
        <translation>Veredicto del revisor</translation>
    </message>
    <message>
        <source>The appraisal in brief</source>
        <translation>La evaluación en breve</translation>
    </message>
    <message>
        <source>%1: the accounts differ</source>
        <translation>%1: las descripciones difieren</translation>
    </message>
    <message>
        <source>%1: reported only in part</source>
        <translation>%1: se informa solo en parte</translation>
    </message>
    <message>
        <source>This could not be judged from the manuscript.</source>
        <translation>Esto no se pudo valorar a partir del manuscrito.</translation>
    </message>
    <message>
        <source>From the manuscript, this seems to hold only in part.</source>
        <translation>Según el manuscrito, esto parece cumplirse solo en parte.</translation>
    </message>
    <message>
        <source>From the manuscript, the answer seems to be “%1”.</source>
        <translation>Según el manuscrito, la respuesta parece ser «%1».</translation>
    </message>
    <message>
        <source>This concerns: %1.</source>
        <translation>Esto se refiere a: %1.</translation>
    </message>
    <message>
        <source>Please justify the sample size, and say what it means for the precision of the results.</source>
        <translation>Por favor, justifiquen el tamaño de la muestra e indiquen qué implica para la precisión de los resultados.</translation>
    </message>
    <message>
        <source>Please clarify how the data were divided and used, and account for every patient.</source>
        <translation>Por favor, aclaren cómo se dividieron y usaron los datos, y den cuenta de todos los pacientes.</translation>
    </message>
    <message>
        <source>Please check these figures, and supply the counts from which they were calculated.</source>
        <translation>Por favor, comprueben estas cifras y faciliten los recuentos con los que se calcularon.</translation>
    </message>
    <message>
        <source>please</source>
        <extracomment>Not shown. A flag of the reviewer&apos;s own that holds this word is taken to make its own request.</extracomment>
        <translation>por favor</translation>
    </message>
    <message>
        <source>Please address this in the manuscript, or explain why no change is needed.</source>
        <translation>Por favor, aborden este punto en el manuscrito o expliquen por qué no hace falta ningún cambio.</translation>
    </message>
    <message>
        <source>Please say which is right, and make the text, tables and figures agree.</source>
        <translation>Por favor, indiquen qué es lo correcto y hagan que el texto, las tablas y las figuras concuerden.</translation>
    </message>
    <message>
        <source>Thank you for the opportunity to read this manuscript.</source>
        <translation>Gracias por la oportunidad de leer este manuscrito.</translation>
    </message>
    <message>
        <source>%1 In brief: %2</source>
        <translation>%1 En síntesis: %2</translation>
    </message>
    <message>
        <source>Some of these points may be matters of reporting alone, and no conclusion is drawn about their cause. Where something has been overlooked or misread, a pointer to the page would be welcome.</source>
        <translation>Puede que algunos de estos puntos atañan solo a cómo se describe el estudio, y no se extrae ninguna conclusión sobre su causa. Si algo se ha pasado por alto o se ha interpretado mal, se agradecería que se indicara la página.</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1: </translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Documento de Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>%1 was not written: the name of a report must end in one of %2.</source>
        <translation>No se guardó %1: el nombre de un informe debe terminar en una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>%1 is the project itself. Choose another name for the report.</source>
        <translation>%1 es el propio proyecto. Elija otro nombre para el informe.</translation>
    </message>
    <message>
        <source>%1 was not written: there was not enough memory.</source>
        <translation>No se guardó %1: no había memoria suficiente.</translation>
    </message>
    <message>
        <source>This reviewer has not started a checklist for this paper.</source>
        <translation>Este revisor no ha empezado ninguna lista para este artículo.</translation>
    </message>
    <message>
        <source>The checklist “%1” has not been started for this paper. Choose from: %2.</source>
        <translation>La lista «%1» no se ha empezado para este artículo. Elija entre: %2.</translation>
    </message>
    <message>
        <source>%1 was not written: the name of an annotated PDF must end in .pdf.</source>
        <translation>No se guardó %1: el nombre de un PDF anotado debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>Referee report</source>
        <translation>Informe de revisión</translation>
    </message>
    <message>
        <source>For the authors. It leaves out your verdict and private notes.</source>
        <translation>Para los autores. No incluye su veredicto ni sus notas privadas.</translation>
    </message>
    <message>
        <source>Comments to the editor</source>
        <translation>Comentarios al editor</translation>
    </message>
    <message>
        <source>A separate, confidential file. It includes your verdict.</source>
        <translation>Un archivo aparte, confidencial. Incluye su veredicto.</translation>
    </message>
    <message>
        <source>Annotated PDF</source>
        <translation>PDF anotado</translation>
    </message>
    <message>
        <source>The manuscript with your quotes and comments. Any PDF viewer shows their notes.</source>
        <translation>El manuscrito con sus citas y comentarios. Cualquier visor de PDF muestra las notas.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Hoja resumen</translation>
    </message>
    <message>
        <source>One page for a journal club.</source>
        <translation>Una página para una sesión bibliográfica.</translation>
    </message>
    <message>
        <source>Filled checklist</source>
        <translation>Lista completada</translation>
    </message>
    <message>
        <source>Item, answer and page, as journals ask. It holds no notes.</source>
        <translation>Ítem, respuesta y página, como piden las revistas. No contiene notas.</translation>
    </message>
    <message>
        <source>Appraisal</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Everything but your private notes, with your name.</source>
        <translation>Todo salvo sus notas privadas, con su nombre.</translation>
    </message>
    <message>
        <source>A referee report covers the whole study, not one result.</source>
        <translation>Un informe de revisión abarca todo el estudio, no un solo resultado.</translation>
    </message>
    <message>
        <source>The annotated manuscript can only be saved as a PDF.</source>
        <translation>El manuscrito anotado solo se puede guardar en PDF.</translation>
    </message>
    <message numerus="yes">
        <source>Left out until you keep or drop it: %n reworded point(s) that no answer raises any more.</source>
        <translation>
            <numerusform>Se omite hasta que lo conserve o descarte: %n punto reescrito que ya no surge de ninguna respuesta.</numerusform>
            <numerusform>Se omiten hasta que los conserve o descarte: %n puntos reescritos que ya no surgen de ninguna respuesta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers have changed behind %n point(s) that you reworded.</source>
        <translation>
            <numerusform>Han cambiado las respuestas en que se basa %n punto que usted reescribió.</numerusform>
            <numerusform>Han cambiado las respuestas en que se basan %n puntos que usted reescribió.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet assessed on the Revision screen: %n point(s) of the last report.</source>
        <translation>
            <numerusform>Aún sin valorar en la pantalla Revisión: %n punto del último informe.</numerusform>
            <numerusform>Aún sin valorar en la pantalla Revisión: %n puntos del último informe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You meant to come back to %n answer(s).</source>
        <translation>
            <numerusform>Marcó %n respuesta para retomarla.</numerusform>
            <numerusform>Marcó %n respuestas para retomarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partly met</source>
        <translation>Cumplido en parte</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>No cumplido</translation>
    </message>
    <message>
        <source>%1 (not finished)</source>
        <translation>%1 (sin terminar)</translation>
    </message>
    <message>
        <source>not applicable</source>
        <translation>no procede</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>sin responder</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n left</source>
        <translation>
            <numerusform>%1, falta %n</numerusform>
            <numerusform>%1, faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n not answered</source>
        <translation>
            <numerusform>%n sin responder</numerusform>
            <numerusform>%n sin responder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>no better than chance</source>
        <translation>no mejor que el azar</translation>
    </message>
    <message>
        <source>slight</source>
        <translation>leve</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>regular</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>moderada</translation>
    </message>
    <message>
        <source>substantial</source>
        <translation>considerable</translation>
    </message>
    <message>
        <source>almost perfect</source>
        <translation>casi perfecta</translation>
    </message>
    <message>
        <source>Nothing has been rated by two people, so agreement cannot be measured.</source>
        <translation>Nada ha sido valorado por dos personas, así que no se puede medir la concordancia.</translation>
    </message>
    <message>
        <source>Any two raters gave the same answer %1 of the time.</source>
        <translation>Dos evaluadores cualesquiera dieron la misma respuesta el %1 de las veces.</translation>
    </message>
    <message>
        <source>Only one answer was ever given, so kappa and alpha cannot be calculated.</source>
        <translation>Siempre se dio la misma respuesta, así que no se pueden calcular kappa ni alfa.</translation>
    </message>
    <message>
        <source>There are too few ratings to tell how much of that is chance.</source>
        <translation>Hay muy pocas valoraciones para saber cuánto de ello se debe al azar.</translation>
    </message>
    <message>
        <source>Allowing for chance, agreement is %1; the interval runs from “%2” to “%3”.</source>
        <translation>Concordancia corregida por el azar: %1; el intervalo va de «%2» a «%3».</translation>
    </message>
    <message>
        <source>Allowing for chance, agreement is %1.</source>
        <translation>Concordancia corregida por el azar: %1.</translation>
    </message>
    <message>
        <source>One answer is much commoner than the rest, which pulls kappa down; AC1 is less affected.</source>
        <translation>Una respuesta es mucho más frecuente que las demás, lo que reduce kappa; AC1 se ve menos afectado.</translation>
    </message>
    <message>
        <source>Percent agreement</source>
        <translation>Concordancia observada</translation>
    </message>
    <message>
        <source>How often two raters gave the same answer, with no allowance for chance.</source>
        <translation>Con qué frecuencia dos evaluadores dieron la misma respuesta, sin corregir por el azar.</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>Fleiss’ kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Agreement beyond chance: 0 is none and 1 is perfect. The figure most often reported.</source>
        <translation>Concordancia más allá del azar: 0 es nula y 1 es perfecta. Es la cifra que más se informa.</translation>
    </message>
    <message>
        <source>Gwet’s AC1</source>
        <translation>AC1 de Gwet</translation>
    </message>
    <message>
        <source>Like kappa, but steadier when nearly all answers are the same.</source>
        <translation>Como kappa, pero más estable cuando casi todas las respuestas son iguales.</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Alfa de Krippendorff</translation>
    </message>
    <message>
        <source>Like kappa, with a correction for small samples. Made for tables with gaps.</source>
        <translation>Como kappa, con una corrección para muestras pequeñas. Pensado para tablas incompletas.</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>datos insuficientes</translation>
    </message>
    <message>
        <source>one answer throughout</source>
        <translation>respuesta única</translation>
    </message>
    <message>
        <source>Cohen’s kappa, linear weights</source>
        <translation>Kappa de Cohen, pesos lineales</translation>
    </message>
    <message>
        <source>Cohen’s kappa, quadratic weights</source>
        <translation>Kappa de Cohen, pesos cuadráticos</translation>
    </message>
    <message>
        <source>Raters: %1. Subjects rated by two or more: %2; by all: %3.</source>
        <translation>Evaluadores: %1. Sujetos valorados por dos o más: %2; por todos: %3.</translation>
    </message>
    <message>
        <source>Unanimous: %1 of those rated by all.</source>
        <translation>Unanimidad: %1 de los valorados por todos.</translation>
    </message>
    <message>
        <source>Brackets hold 95% intervals. The words for kappa are those of Landis and Koch (1977).</source>
        <translation>Entre paréntesis, intervalos del 95%. Los calificativos de kappa son los de Landis y Koch (1977).</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>Concordancia: %1</translation>
    </message>
    <message>
        <source>“%1” must be above zero.</source>
        <translation>«%1» debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>“%1” must be between 0 and 1, or a percentage such as 12%.</source>
        <translation>«%1» debe estar entre 0 y 1, o ser un porcentaje como 12%.</translation>
    </message>
    <message>
        <source>The class sizes come to %1, but the total is %2.</source>
        <translation>Los tamaños de las clases suman %1, pero el total es %2.</translation>
    </message>
    <message>
        <source>There must be at least one case.</source>
        <translation>Debe haber al menos un caso.</translation>
    </message>
    <message>
        <source>The fit check takes up to %1 cases.</source>
        <translation>La comprobación de coherencia admite hasta %1 casos.</translation>
    </message>
    <message>
        <source>The tolerance is 0 to 1,000, with up to two decimals.</source>
        <translation>La tolerancia va de 0 a 1000, con dos decimales como máximo.</translation>
    </message>
    <message>
        <source>%1 in %2 cases</source>
        <translation>%1 en %2 casos</translation>
    </message>
    <message>
        <source>%1 in %2 cases with the condition and %3 without</source>
        <translation>%1 en %2 casos con la afección y %3 sin ella</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>The reported scores fit</source>
        <translation>Las métricas declaradas cuadran</translation>
    </message>
    <message>
        <source>No contradiction among the scores</source>
        <translation>No hay contradicción entre las métricas</translation>
    </message>
    <message>
        <source>The scores fit if digits were cut, not rounded</source>
        <translation>Las métricas cuadran si se truncaron en vez de redondearse</translation>
    </message>
    <message>
        <source>The reported averages do not agree</source>
        <translation>Los promedios informados no concuerdan</translation>
    </message>
    <message>
        <source>The reported scores cannot come from one 2×2 table</source>
        <translation>Las métricas declaradas no pueden proceder de una misma tabla 2×2</translation>
    </message>
    <message>
        <source>Too little to test</source>
        <translation>Datos insuficientes para comprobar</translation>
    </message>
    <message>
        <source>Give at least one score with the counts, or three without them.</source>
        <translation>Indique al menos una métrica con los recuentos, o tres sin ellos.</translation>
    </message>
    <message>
        <source>Averages need not fit one table, and no test that they must pass applies to %1.</source>
        <translation>Los promedios no tienen por qué cuadrar con una misma tabla, y ninguna de las pruebas que deben superar se aplica a lo indicado (%1).</translation>
    </message>
    <message>
        <source>With %1, there are too many tables to search; give the number with the condition.</source>
        <translation>Con %1, hay demasiadas tablas en las que buscar; indique el número de casos con la afección.</translation>
    </message>
    <message>
        <source>There is nothing to test %1 against; add the counts or another score.</source>
        <translation>No hay con qué contrastar lo indicado (%1); añada los recuentos u otra métrica.</translation>
    </message>
    <message>
        <source>The reported %1 agree only if digits were cut instead of rounded.</source>
        <translation>Los valores declarados (%1) solo concuerdan si se truncaron en vez de redondearse.</translation>
    </message>
    <message>
        <source>The reported %1 pass the few tests that averages must pass.</source>
        <translation>Los valores declarados (%1) superan las pocas pruebas que deben superar los promedios.</translation>
    </message>
    <message>
        <source>The reported %1 do not contradict each other; with the counts, the test would be stricter.</source>
        <translation>Los valores declarados (%1) no se contradicen; con los recuentos, la prueba sería más estricta.</translation>
    </message>
    <message>
        <source>%1 different 2×2 tables</source>
        <translation>%1 tablas 2×2 distintas</translation>
    </message>
    <message>
        <source>at least %1 different 2×2 tables</source>
        <translation>al menos %1 tablas 2×2 distintas</translation>
    </message>
    <message>
        <source>one 2×2 table (%1)</source>
        <translation>una tabla 2×2 (%1)</translation>
    </message>
    <message>
        <source>The reported %1 can come from %2, but only if digits were cut instead of rounded.</source>
        <translation>Los valores declarados (%1) pueden proceder de %2, pero solo si se truncaron en vez de redondearse.</translation>
    </message>
    <message>
        <source>The reported %1 can come from %2.</source>
        <translation>Los valores declarados (%1) pueden proceder de %2.</translation>
    </message>
    <message>
        <source>The reported %1 is outside the values that this score can take.</source>
        <translation>El valor informado (%1) queda fuera de los que puede tomar esta métrica.</translation>
    </message>
    <message>
        <source>The reported %1 do not agree even as averages, for which %2 would be %3.</source>
        <translation>Los valores declarados (%1) no concuerdan ni siquiera como promedios, en cuyo caso el valor de %2 sería de %3.</translation>
    </message>
    <message>
        <source>The reported %1 cannot come from one 2×2 table; check whether these are averages.</source>
        <translation>Los valores declarados (%1) no pueden proceder de una misma tabla 2×2; compruebe si son promedios.</translation>
    </message>
    <message>
        <source>The reported %1 cannot come from one 2×2 table (%2); check whether these are averages.</source>
        <translation>Los valores declarados (%1) no pueden proceder de una misma tabla 2×2 (%2); compruebe si son promedios.</translation>
    </message>
    <message>
        <source>though they miss by no more than one in the last digit</source>
        <translation>aunque se desvían como mucho una unidad en el último dígito</translation>
    </message>
    <message>
        <source>at any prevalence, accuracy lies between sensitivity and specificity</source>
        <translation>con cualquier prevalencia, la exactitud queda entre la sensibilidad y la especificidad</translation>
    </message>
    <message>
        <source>at any prevalence, accuracy lies between PPV and NPV</source>
        <translation>con cualquier prevalencia, la exactitud queda entre el VPP y el VPN</translation>
    </message>
    <message>
        <source>they would if %1 changed places</source>
        <translation>podrían si se intercambiaran los valores de %1</translation>
    </message>
    <message>
        <source>they would with %1 taken from a set with equal classes</source>
        <translation>podrían si para %1 se hubiera usado un conjunto con clases de igual tamaño</translation>
    </message>
    <message>
        <source>the other figures put %1 at %2</source>
        <translation>según las demás cifras, el valor de %1 sería de %2</translation>
    </message>
    <message>
        <source>all but %1 can</source>
        <translation>todos pueden, salvo el de %1</translation>
    </message>
    <message>
        <source>from %1, %2 would be %3</source>
        <translation>a partir de %1, el valor de %2 sería de %3</translation>
    </message>
    <message>
        <source>no whole number of cases gives that %1</source>
        <translation>ningún número entero de casos da ese valor de %1</translation>
    </message>
    <message>
        <source>No count out of %1 gives %2: %3 gives %4 and %5 gives %6.</source>
        <translation>Ningún recuento sobre un total de %1 da %2: con %3 se obtiene %4 y con %5, %6.</translation>
    </message>
    <message>
        <source>Whatever the counts, no table has %1.</source>
        <translation>Sean cuales sean los recuentos, ninguna tabla tiene %1.</translation>
    </message>
    <message>
        <source>With %1, %2 can only be %3.</source>
        <translation>Con %1, el valor de %2 solo puede ser de %3.</translation>
    </message>
    <message>
        <source>They would fit if a last digit were off by one, as happens when a number is rounded twice.</source>
        <translation>Cuadrarían si un último dígito se desviara en una unidad, como ocurre al redondear dos veces un número.</translation>
    </message>
    <message>
        <source>They would fit if %1 changed places.</source>
        <translation>Cuadrarían si se intercambiaran los valores de %1.</translation>
    </message>
    <message>
        <source>They would fit if the two class sizes changed places.</source>
        <translation>Cuadrarían si se intercambiaran los tamaños de las dos clases.</translation>
    </message>
    <message>
        <source>They would fit with %1 taken from a set with equal classes, which would not apply to patients at this prevalence.</source>
        <translation>Cuadrarían si para %1 se hubiera usado un conjunto con clases de igual tamaño, lo que no sería aplicable a pacientes con esta prevalencia.</translation>
    </message>
    <message>
        <source>Without %1, the rest would fit.</source>
        <translation>Sin el valor de %1, los demás cuadrarían.</translation>
    </message>
    <message>
        <source>Without %1, the rest would fit, and would put it at %2 against the %3 printed.</source>
        <translation>Sin el valor de %1, los demás cuadrarían y, según ellos, sería de %2, frente al %3 publicado.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>La tabla %1 da %2.</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>Por ejemplo: %1.</translation>
    </message>
    <message>
        <source>The scores imply a prevalence within %1.</source>
        <translation>Las métricas implican una prevalencia en el rango de %1.</translation>
    </message>
    <message>
        <source>The scores were taken as means over folds or repeats, so the counts play no part.</source>
        <translation>Las métricas se tomaron como medias de pliegues o repeticiones, así que los recuentos no intervienen.</translation>
    </message>
    <message>
        <source>The scores were taken as averages over classes, so the counts play no part.</source>
        <translation>Las métricas se tomaron como promedios de las clases, así que los recuentos no intervienen.</translation>
    </message>
    <message>
        <source>Each score was allowed to be off by %1 in its last digit.</source>
        <translation>En cada métrica se admitió una desviación de %1 en el último dígito.</translation>
    </message>
    <message>
        <source>Each score was allowed to be any value that, rounded or cut short, prints as reported.</source>
        <translation>En cada métrica se admitió cualquier valor que, redondeado o truncado, dé el informado.</translation>
    </message>
    <message>
        <source>Each score was allowed to be any value that rounds to the printed one.</source>
        <translation>En cada métrica se admitió cualquier valor que, redondeado, dé el publicado.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Cuadra</translation>
    </message>
    <message>
        <source>Fits if digits were cut</source>
        <translation>Cuadra si se truncó</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>No cuadra</translation>
    </message>
    <message>
        <source>Too little input</source>
        <translation>Datos insuficientes</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad (recall)</translation>
    </message>
    <message>
        <source>sensitivity</source>
        <translation>sensibilidad</translation>
    </message>
    <message>
        <source>Of those with the condition, the share that the model finds.</source>
        <translation>De quienes tienen la afección, la proporción que el modelo detecta.</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>True negative rate</source>
        <translation>Tasa de verdaderos negativos</translation>
    </message>
    <message>
        <source>specificity</source>
        <translation>especificidad</translation>
    </message>
    <message>
        <source>Of those without the condition, the share that the model clears.</source>
        <translation>De quienes no tienen la afección, la proporción en que el modelo la descarta.</translation>
    </message>
    <message>
        <source>Positive predictive value</source>
        <translation>Valor predictivo positivo</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>VPP</translation>
    </message>
    <message>
        <source>Of those called positive, the share who have the condition. It changes with prevalence.</source>
        <translation>De los clasificados como positivos, la proporción que tiene la afección. Cambia con la prevalencia.</translation>
    </message>
    <message>
        <source>Negative predictive value</source>
        <translation>Valor predictivo negativo</translation>
    </message>
    <message>
        <source>Negative-class precision</source>
        <translation>Precisión de la clase negativa</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Of those called negative, the share who are free of it. It changes with prevalence.</source>
        <translation>De los clasificados como negativos, la proporción que no tiene la afección. Cambia con la prevalencia.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitud</translation>
    </message>
    <message>
        <source>The share of all calls that are right. It changes with prevalence.</source>
        <translation>La proporción de clasificaciones correctas. Cambia con la prevalencia.</translation>
    </message>
    <message>
        <source>Dice coefficient</source>
        <translation>Coeficiente de Dice</translation>
    </message>
    <message>
        <source>F1 score</source>
        <translation>Valor F1</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of PPV and sensitivity. It changes with prevalence.</source>
        <translation>La media armónica del VPP y la sensibilidad. Cambia con la prevalencia.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>Macro recall</source>
        <translation>Exhaustividad macro</translation>
    </message>
    <message>
        <source>balanced accuracy</source>
        <translation>exactitud equilibrada</translation>
    </message>
    <message>
        <source>The mean of sensitivity and specificity. Guessing gives 50%.</source>
        <translation>La media de la sensibilidad y la especificidad. El azar da un 50%.</translation>
    </message>
    <message>
        <source>Phi coefficient</source>
        <translation>Coeficiente phi</translation>
    </message>
    <message>
        <source>Matthews correlation (MCC)</source>
        <translation>Correlación de Matthews (MCC)</translation>
    </message>
    <message>
        <source>MCC</source>
        <translation>MCC</translation>
    </message>
    <message>
        <source>The correlation of the calls with the truth: 0 for guessing, 1 for no mistakes.</source>
        <translation>La correlación de las clasificaciones con la realidad: 0 para el azar, 1 si no hay errores.</translation>
    </message>
    <message>
        <source>Positive likelihood ratio</source>
        <translation>Cociente de probabilidad +</translation>
    </message>
    <message>
        <source>LR+</source>
        <translation>CP+</translation>
    </message>
    <message>
        <source>A positive call multiplies the odds of the condition by this. Higher is better.</source>
        <translation>Un resultado positivo multiplica la odds de la afección por este valor. Cuanto mayor, mejor.</translation>
    </message>
    <message>
        <source>Negative likelihood ratio</source>
        <translation>Cociente de probabilidad −</translation>
    </message>
    <message>
        <source>LR−</source>
        <translation>CP−</translation>
    </message>
    <message>
        <source>A negative call multiplies the odds of the condition by this. Lower is better.</source>
        <translation>Un resultado negativo multiplica la odds de la afección por este valor. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Diagnostic odds ratio</source>
        <translation>Odds ratio diagnóstica</translation>
    </message>
    <message>
        <source>odds ratio</source>
        <translation>odds ratio</translation>
    </message>
    <message>
        <source>The positive likelihood ratio over the negative one. Guessing gives 1.</source>
        <translation>El cociente de probabilidad positivo dividido por el negativo. El azar da 1.</translation>
    </message>
    <message>
        <source>Fowlkes-Mallows index</source>
        <translation>Índice de Fowlkes-Mallows</translation>
    </message>
    <message>
        <source>The geometric mean of PPV and sensitivity. It changes with prevalence.</source>
        <translation>La media geométrica del VPP y la sensibilidad. Cambia con la prevalencia.</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − especificidad</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>tasa de falsos positivos</translation>
    </message>
    <message>
        <source>Of those without the condition, the share who get a false alarm.</source>
        <translation>De quienes no tienen la afección, la proporción que recibe una falsa alarma.</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>Class balance</source>
        <translation>Equilibrio de clases</translation>
    </message>
    <message>
        <source>prevalence</source>
        <translation>prevalencia</translation>
    </message>
    <message>
        <source>The share of everyone in the table who has the condition.</source>
        <translation>De todas las personas de la tabla, la proporción que tiene la afección.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 0.81 or 81%.</source>
        <translation>«%1» no es un número como 0,81 u 81%.</translation>
    </message>
    <message>
        <source>“%1” has too many digits: the limit is %2 before the decimal point and %3 after it.</source>
        <translation>«%1» tiene demasiados dígitos: el límite es de %2 antes del signo decimal y %3 después.</translation>
    </message>
    <message>
        <source>“%1” is not a count, which is a whole number such as 250.</source>
        <translation>«%1» no es un recuento, es decir, un número entero como 250.</translation>
    </message>
    <message>
        <source>“%1” is above the limit of %2.</source>
        <translation>«%1» supera el límite de %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>All patients have the same outcome.</source>
        <translation>Todos los pacientes tienen el mismo desenlace.</translation>
    </message>
    <message>
        <source>No patient had the event.</source>
        <translation>Ningún paciente tuvo el evento.</translation>
    </message>
    <message>
        <source>Every patient had the event.</source>
        <translation>Todos los pacientes tuvieron el evento.</translation>
    </message>
    <message>
        <source>One patient in a group is too few to estimate a spread.</source>
        <translation>Un solo paciente en un grupo no basta para estimar la dispersión.</translation>
    </message>
    <message>
        <source>Some probabilities are exactly 0 or 1, and those have no log-odds.</source>
        <translation>Algunas probabilidades son exactamente 0 o 1, y estas no tienen logit.</translation>
    </message>
    <message>
        <source>A probability of exactly 0 or 1 proved wrong, so the likelihood is zero.</source>
        <translation>Una probabilidad de exactamente 0 o 1 resultó errónea, así que la verosimilitud es cero.</translation>
    </message>
    <message>
        <source>The model gives everyone the same probability.</source>
        <translation>El modelo asigna a todos la misma probabilidad.</translation>
    </message>
    <message>
        <source>The predictions separate the two outcomes without overlap, so the slope has no finite value.</source>
        <translation>Las predicciones separan los dos desenlaces sin solapamiento, así que la pendiente no tiene un valor finito.</translation>
    </message>
    <message>
        <source>The statistic has a variance of zero in these data.</source>
        <translation>El estadístico tiene varianza cero en estos datos.</translation>
    </message>
    <message>
        <source>The predictions form fewer than three groups of risk.</source>
        <translation>Las predicciones forman menos de tres grupos de riesgo.</translation>
    </message>
    <message>
        <source>Probabilities of exactly 0 or 1 make an expected count zero.</source>
        <translation>Las probabilidades de exactamente 0 o 1 hacen que un recuento esperado sea cero.</translation>
    </message>
    <message>
        <source>The baseline&apos;s Brier score is zero.</source>
        <translation>El índice de Brier del modelo base es cero.</translation>
    </message>
    <message>
        <source>The predictions are too extreme for this to be computed.</source>
        <translation>Las predicciones son demasiado extremas para calcularlo.</translation>
    </message>
    <message>
        <source>p &lt; %1</source>
        <translation>p &lt; %1</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>%1 (interval undefined)</source>
        <translation>%1 (intervalo indefinido)</translation>
    </message>
    <message>
        <source>z = %1, %2</source>
        <translation>z = %1, %2</translation>
    </message>
    <message>
        <source>Does it rank patients rightly?</source>
        <translation>¿Ordena bien a los pacientes?</translation>
    </message>
    <message>
        <source>AUC (C statistic)</source>
        <translation>AUC (estadístico C)</translation>
    </message>
    <message>
        <source>How often a patient with the event gets a higher risk than one without. Chance gives 0.5.</source>
        <translation>Con qué frecuencia un paciente con el evento recibe un riesgo mayor que otro sin él. El azar da 0,5.</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Precisión media</translation>
    </message>
    <message>
        <source>The PPV, averaged over all levels of sensitivity. Chance gives the prevalence, here %1.</source>
        <translation>El VPP promediado en todos los niveles de sensibilidad. El azar da la prevalencia, aquí %1.</translation>
    </message>
    <message>
        <source>χ² = %1, df = %2, %3</source>
        <translation>χ² = %1, gl = %2, %3</translation>
    </message>
    <message>
        <source>Are the risks right?</source>
        <translation>¿Son correctos los riesgos?</translation>
    </message>
    <message>
        <source>Observed ÷ expected (O:E)</source>
        <translation>Observados ÷ esperados (O:E)</translation>
    </message>
    <message>
        <source>Ideally 1. Above 1, there were more events than predicted; below 1, fewer.</source>
        <translation>Lo ideal es 1. Por encima de 1, hubo más eventos que los predichos; por debajo, menos.</translation>
    </message>
    <message>
        <source>Calibration intercept</source>
        <translation>Intercepto de calibración</translation>
    </message>
    <message>
        <source>Ideally 0. Above 0, the risks are too low on the whole; below 0, too high.</source>
        <translation>Lo ideal es 0. Por encima de 0, los riesgos son en conjunto demasiado bajos; por debajo, demasiado altos.</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <translation>Pendiente de calibración</translation>
    </message>
    <message>
        <source>Ideally 1. Below 1, the risks are too extreme, as after overfitting; above 1, too timid.</source>
        <translation>Lo ideal es 1. Por debajo de 1, los riesgos son demasiado extremos, como tras un sobreajuste; por encima, demasiado moderados.</translation>
    </message>
    <message>
        <source>Error in risk (mean / 90th percentile / largest)</source>
        <translation>Error del riesgo (media / percentil 90 / máximo)</translation>
    </message>
    <message>
        <source>%1 / %2 / %3</source>
        <translation>%1 / %2 / %3</translation>
    </message>
    <message>
        <source>How far predicted risks lie from the smoothed observed risk; 0.01 is one percentage point.</source>
        <translation>Cuánto se alejan los riesgos predichos del riesgo observado suavizado; 0,01 es un punto porcentual.</translation>
    </message>
    <message>
        <source>Hosmer-Lemeshow test</source>
        <translation>Prueba de Hosmer-Lemeshow</translation>
    </message>
    <message>
        <source>A small p points to poor calibration. It misses much in small samples and detects trifles in large ones, so prefer the plot.</source>
        <translation>Una p pequeña apunta a una mala calibración. La prueba pasa mucho por alto en muestras pequeñas y detecta minucias en las grandes, así que es preferible el gráfico.</translation>
    </message>
    <message>
        <source>Spiegelhalter&apos;s test</source>
        <translation>Prueba de Spiegelhalter</translation>
    </message>
    <message>
        <source>A small p means that the Brier score is not what true risks would give.</source>
        <translation>Una p pequeña indica que el índice de Brier no es el que darían unos riesgos verdaderos.</translation>
    </message>
    <message>
        <source>How close is it overall?</source>
        <translation>¿Cuánto se acerca en conjunto?</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Índice de Brier</translation>
    </message>
    <message>
        <source>The mean squared gap between risk and outcome. Lower is better; rare events make it small.</source>
        <translation>La diferencia cuadrática media entre riesgo y desenlace. Cuanto menor, mejor; con eventos raros resulta pequeño.</translation>
    </message>
    <message>
        <source>Brier skill</source>
        <translation>Brier escalado</translation>
    </message>
    <message>
        <source>0 is no better than giving everyone the prevalence, and 1 is perfect.</source>
        <translation>0 no es mejor que asignar a todos la prevalencia, y 1 es perfecto.</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-verosimilitud</translation>
    </message>
    <message>
        <source>Nearer to zero is better. Giving everyone the prevalence scores %1.</source>
        <translation>Cuanto más cerca de cero, mejor. Asignar a todos la prevalencia da %1.</translation>
    </message>
    <message>
        <source>Nagelkerke R²</source>
        <translation>R² de Nagelkerke</translation>
    </message>
    <message>
        <source>The likelihood on a scale from 0, for the prevalence alone, to 1.</source>
        <translation>La verosimilitud en una escala de 0 (solo la prevalencia) a 1.</translation>
    </message>
    <message>
        <source>Nagelkerke R² after recalibration</source>
        <translation>R² de Nagelkerke tras recalibrar</translation>
    </message>
    <message>
        <source>The same with the intercept and slope refitted to these patients.</source>
        <translation>Lo mismo, con el intercepto y la pendiente reajustados a estos pacientes.</translation>
    </message>
    <message>
        <source>Would acting on it help?</source>
        <translation>¿Ayudaría actuar según el modelo?</translation>
    </message>
    <message>
        <source>Net benefit at %1</source>
        <translation>Beneficio neto al %1</translation>
    </message>
    <message>
        <source>To help at this threshold, it must beat treating everyone (%1) and treating no one (0).</source>
        <translation>Para ser útil en este umbral, debe superar a tratar a todos (%1) y a no tratar a nadie (0).</translation>
    </message>
    <message>
        <source>NRI for events, %1</source>
        <translation>NRI de eventos, %1</translation>
    </message>
    <message>
        <source>Of %1 with the event, %2 moved up, rightly, and %3 down.</source>
        <translation>De %1 con el evento, el riesgo subió, con acierto, en %2 y bajó en %3.</translation>
    </message>
    <message>
        <source>NRI for non-events, %1</source>
        <translation>NRI de no eventos, %1</translation>
    </message>
    <message>
        <source>Of %1 without the event, %3 moved down, rightly, and %2 up.</source>
        <translation>De %1 sin el evento, el riesgo bajó, con acierto, en %3 y subió en %2.</translation>
    </message>
    <message>
        <source>Difference in AUC</source>
        <translation>Diferencia de AUC</translation>
    </message>
    <message>
        <source>New minus baseline. Here and below, a positive value favours the new model.</source>
        <translation>Modelo nuevo menos modelo base. Aquí y más abajo, un valor positivo favorece al nuevo.</translation>
    </message>
    <message>
        <source>DeLong&apos;s paired test</source>
        <translation>Prueba pareada de DeLong</translation>
    </message>
    <message>
        <source>A small p means that chance is a poor explanation of the difference in AUC.</source>
        <translation>Una p pequeña indica que el azar explica mal la diferencia de AUC.</translation>
    </message>
    <message>
        <source>Brier skill over the baseline</source>
        <translation>Mejora del Brier sobre el modelo base</translation>
    </message>
    <message>
        <source>The share of the baseline&apos;s Brier score that the new model removes.</source>
        <translation>La proporción del índice de Brier del modelo base que elimina el modelo nuevo.</translation>
    </message>
    <message>
        <source>IDI for events</source>
        <translation>IDI de eventos</translation>
    </message>
    <message>
        <source>The mean rise in predicted risk among patients with the event.</source>
        <translation>El aumento medio del riesgo predicho en los pacientes con el evento.</translation>
    </message>
    <message>
        <source>IDI for non-events</source>
        <translation>IDI de no eventos</translation>
    </message>
    <message>
        <source>The mean fall in predicted risk among patients without it.</source>
        <translation>El descenso medio del riesgo predicho en los pacientes sin el evento.</translation>
    </message>
    <message>
        <source>IDI</source>
        <translation>IDI</translation>
    </message>
    <message>
        <source>The sum of the two. Like NRI, it can flatter a poorly calibrated model.</source>
        <translation>La suma de ambos. Como el NRI, puede favorecer a un modelo mal calibrado.</translation>
    </message>
    <message>
        <source>any change</source>
        <translation>cualquier cambio</translation>
    </message>
    <message>
        <source>across the prevalence</source>
        <translation>con corte en la prevalencia</translation>
    </message>
    <message>
        <source>across %1</source>
        <translation>con cortes en %1</translation>
    </message>
    <message>
        <source>Is the new model better than the baseline?</source>
        <translation>¿Es el modelo nuevo mejor que el modelo base?</translation>
    </message>
    <message>
        <source>How well do the two agree?</source>
        <translation>¿Cuánto concuerdan las dos mediciones?</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The mean of “%1” minus “%2”. Ideally 0.</source>
        <translation>La media de «%1» menos «%2». Lo ideal es 0.</translation>
    </message>
    <message>
        <source>SD of the differences</source>
        <translation>DE de las diferencias</translation>
    </message>
    <message>
        <source>How much the difference varies from patient to patient.</source>
        <translation>Cuánto varía la diferencia de un paciente a otro.</translation>
    </message>
    <message>
        <source>Lower limit of agreement</source>
        <translation>Límite inferior de concordancia</translation>
    </message>
    <message>
        <source>If the differences are roughly normal, 95% of them lie between the two limits.</source>
        <translation>Si las diferencias son aproximadamente normales, el 95% queda entre los dos límites.</translation>
    </message>
    <message>
        <source>Upper limit of agreement</source>
        <translation>Límite superior de concordancia</translation>
    </message>
    <message>
        <source>One can replace the other only if differences this large would not change care.</source>
        <translation>Una medición solo puede sustituir a la otra si diferencias de este tamaño no cambiarían la atención clínica.</translation>
    </message>
    <message>
        <source>%1, AUC %2</source>
        <translation>%1, AUC %2</translation>
    </message>
    <message>
        <source>Recall (sensitivity)</source>
        <translation>Exhaustividad (sensibilidad)</translation>
    </message>
    <message>
        <source>Precision (PPV)</source>
        <translation>Precisión (VPP)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Sin evento</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Predicted risk</source>
        <translation>Riesgo predicho</translation>
    </message>
    <message>
        <source>Threshold of risk</source>
        <translation>Umbral de riesgo</translation>
    </message>
    <message>
        <source>Net benefit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Treat all</source>
        <translation>Tratar a todos</translation>
    </message>
    <message>
        <source>Treat none</source>
        <translation>No tratar a nadie</translation>
    </message>
    <message>
        <source>Share at or above it</source>
        <translation>Proporción ≥ ese riesgo</translation>
    </message>
    <message>
        <source>%1, event</source>
        <translation>%1, evento</translation>
    </message>
    <message>
        <source>%1, no event</source>
        <translation>%1, sin evento</translation>
    </message>
    <message>
        <source>Observed risk</source>
        <translation>Riesgo observado</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>Top left is best; the diagonal is chance.</source>
        <translation>Mejor arriba a la izquierda; la diagonal es el azar.</translation>
    </message>
    <message>
        <source>Precision-recall curve</source>
        <translation>Curva precisión-exhaustividad</translation>
    </message>
    <message>
        <source>Higher is better: more alarms are true.</source>
        <translation>Más alta es mejor: más alarmas son ciertas.</translation>
    </message>
    <message>
        <source>Violin plot</source>
        <translation>Gráfico de violín</translation>
    </message>
    <message>
        <source>Less overlap is better. Bars are medians.</source>
        <translation>Mejor con menos solapamiento. Barras: medianas.</translation>
    </message>
    <message>
        <source>Decision curve</source>
        <translation>Curva de decisión</translation>
    </message>
    <message>
        <source>The top line at your threshold helps most.</source>
        <translation>La línea más alta en su umbral es la más útil.</translation>
    </message>
    <message>
        <source>Risk assessment plot</source>
        <translation>Gráfico de evaluación del riesgo</translation>
    </message>
    <message>
        <source>Best: events top right, others bottom left.</source>
        <translation>Mejor: eventos arriba a la derecha; el resto, abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Calibration plot</source>
        <translation>Gráfico de calibración</translation>
    </message>
    <message>
        <source>Best on the diagonal. Bars are 95% intervals.</source>
        <translation>Mejor en la diagonal. Barras: intervalos del 95%.</translation>
    </message>
    <message>
        <source>Marked: threshold %1</source>
        <translation>Marcado: umbral del %1</translation>
    </message>
    <message>
        <source>Bland-Altman plot</source>
        <translation>Gráfico de Bland-Altman</translation>
    </message>
    <message>
        <source>Points should form a level band around zero. A slope or a funnel means that the error depends on the size.</source>
        <translation>Los puntos deberían formar una banda horizontal en torno a cero. Una pendiente o un embudo indican que el error depende de la magnitud.</translation>
    </message>
    <message>
        <source>Mean of %1 and %2</source>
        <translation>Media de %1 y %2</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>Pairs (close ones drawn as one)</source>
        <translation>Pares (los cercanos se dibujan como uno)</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Bias %1</source>
        <translation>Sesgo: %1</translation>
    </message>
    <message>
        <source>Limits of agreement %1</source>
        <translation>Límites de concordancia: %1</translation>
    </message>
    <message>
        <source>The predictions run the wrong way</source>
        <translation>Las predicciones van en sentido contrario</translation>
    </message>
    <message>
        <source>Patients with the event get lower risks: check which outcome the probabilities are for.</source>
        <translation>Los pacientes con el evento reciben riesgos más bajos: compruebe a qué desenlace se refieren las probabilidades.</translation>
    </message>
    <message>
        <source>Not shown to rank patients better than chance</source>
        <translation>No se demuestra que ordene a los pacientes mejor que el azar</translation>
    </message>
    <message>
        <source>The AUC&apos;s interval includes chance (0.5).</source>
        <translation>El intervalo del AUC incluye el azar (0,5).</translation>
    </message>
    <message>
        <source>The predicted risks are too low</source>
        <translation>Los riesgos predichos son demasiado bajos</translation>
    </message>
    <message>
        <source>The predicted risks are too high</source>
        <translation>Los riesgos predichos son demasiado altos</translation>
    </message>
    <message>
        <source>There were %1 events where it predicted %2.</source>
        <translation>El número de eventos fue %1, cuando el modelo predecía %2.</translation>
    </message>
    <message>
        <source>The predicted risks are too extreme</source>
        <translation>Los riesgos predichos son demasiado extremos</translation>
    </message>
    <message>
        <source>The slope is clearly below 1.</source>
        <translation>La pendiente es claramente menor que 1.</translation>
    </message>
    <message>
        <source>The predicted risks vary too little</source>
        <translation>Los riesgos predichos varían demasiado poco</translation>
    </message>
    <message>
        <source>The slope is clearly above 1.</source>
        <translation>La pendiente es claramente mayor que 1.</translation>
    </message>
    <message>
        <source>All %1 patients have the same outcome, so how well “%2” tells outcomes apart cannot be judged.</source>
        <translation>Todos los pacientes (%1) tienen el mismo desenlace, así que no se puede juzgar cómo distingue «%2» los desenlaces.</translation>
    </message>
    <message>
        <source>In %1 patients, %2 with the event, “%3” has an AUC of %4.</source>
        <translation>En %1 pacientes, %2 con el evento, «%3» tiene un AUC de %4.</translation>
    </message>
    <message>
        <source>Its calibration slope is %1 and its O:E ratio %2; both are ideally 1.</source>
        <translation>Su pendiente de calibración es %1 y su razón O:E, %2; lo ideal es 1 en ambas.</translation>
    </message>
    <message>
        <source>Its AUC differs from that of “%1” by %2, which chance could explain (%3).</source>
        <translation>Su AUC difiere del de «%1» en %2, lo que podría explicarse por azar (%3).</translation>
    </message>
    <message>
        <source>It ranks patients better than “%1”: the AUC differs by %2, %3.</source>
        <translation>Ordena a los pacientes mejor que «%1»: el AUC difiere en %2, %3.</translation>
    </message>
    <message>
        <source>It ranks patients worse than “%1”: the AUC differs by %2, %3.</source>
        <translation>Ordena a los pacientes peor que «%1»: el AUC difiere en %2, %3.</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Archivo: %1</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Columnas: %1</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: %1</source>
        <translation>Filas omitidas por un valor faltante: %1</translation>
    </message>
    <message>
        <source>Brackets hold 95% confidence intervals.</source>
        <translation>Entre paréntesis, intervalos de confianza del 95%.</translation>
    </message>
    <message>
        <source>%1 for “%2”; %3 for “%4”</source>
        <translation>%1 para «%2»; %3 para «%4»</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>outcome “%1”</source>
        <translation>desenlace «%1»</translation>
    </message>
    <message>
        <source>outcome “%1” (event: “%2”)</source>
        <translation>desenlace «%1» (evento: «%2»)</translation>
    </message>
    <message>
        <source>baseline “%1”</source>
        <translation>modelo base «%1»</translation>
    </message>
    <message>
        <source>new model “%1”</source>
        <translation>modelo nuevo «%1»</translation>
    </message>
    <message>
        <source>model “%1”</source>
        <translation>modelo «%1»</translation>
    </message>
    <message>
        <source>Incomplete rows left out: %1.</source>
        <translation>Filas incompletas omitidas: %1.</translation>
    </message>
    <message>
        <source>Performance recomputed from the predictions</source>
        <translation>Rendimiento recalculado a partir de las predicciones</translation>
    </message>
    <message>
        <source>Fewer than ten patients have one of the outcomes, so the intervals and tests are unreliable.</source>
        <translation>Menos de diez pacientes tienen uno de los desenlaces, así que los intervalos y las pruebas son poco fiables.</translation>
    </message>
    <message>
        <source>“%1” at a threshold of %2: %3</source>
        <translation>«%1» con un umbral del %2: %3</translation>
    </message>
    <message>
        <source>In %1 pairs, “%2” minus “%3” is %4 on average. About 95% of differences lie from %5.</source>
        <translation>En %1 pares, «%2» menos «%3» da %4 en promedio. Cerca del 95% de las diferencias están en el rango de %5.</translation>
    </message>
    <message>
        <source>In the one pair, “%1” minus “%2” is %3. Limits of agreement need more pairs.</source>
        <translation>En el único par, «%1» menos «%2» da %3. Los límites de concordancia requieren más pares.</translation>
    </message>
    <message>
        <source>Agreement between two measurements</source>
        <translation>Concordancia entre dos mediciones</translation>
    </message>
    <message>
        <source>“%1” minus “%2”</source>
        <translation>«%1» menos «%2»</translation>
    </message>
    <message>
        <source>The rate and the follow-up give several events per patient. Are they in the same unit of time?</source>
        <translation>La tasa y el seguimiento dan varios eventos por paciente. ¿Están en la misma unidad de tiempo?</translation>
    </message>
    <message>
        <source>With this share of events, the Cox-Snell R² cannot be above %1.</source>
        <translation>Con esta proporción de eventos, el R² de Cox-Snell no puede ser mayor que %1.</translation>
    </message>
    <message>
        <source>The shrinkage must be above the Cox-Snell R².</source>
        <translation>El factor de contracción debe ser mayor que el R² de Cox-Snell.</translation>
    </message>
    <message>
        <source>No study could be large enough under these assumptions.</source>
        <translation>Ningún estudio podría ser lo bastante grande con estos supuestos.</translation>
    </message>
    <message>
        <source>Name the type: binary, survival, continuous or validation.</source>
        <translation>Indique el tipo: binary, survival, continuous o validation.</translation>
    </message>
    <message>
        <source>This does not apply to this type; give %1.</source>
        <translation>Esto no procede para este tipo; indique %1.</translation>
    </message>
    <message>
        <source>Give only one of the R² values and the C statistic.</source>
        <translation>Indique un solo valor: uno de los R² o el estadístico C.</translation>
    </message>
    <message>
        <source>The expected C statistic is needed.</source>
        <translation>Se necesita el estadístico C esperado.</translation>
    </message>
    <message>
        <source>The expected R² is needed. With no better guide, 0.15 is the usual assumption.</source>
        <translation>Se necesita el R² esperado. A falta de mejor guía, suele suponerse 0,15.</translation>
    </message>
    <message>
        <source>The C statistic must be above 0.5, which is what guessing gives.</source>
        <translation>El estadístico C debe ser mayor que 0,5, que es lo que da el azar.</translation>
    </message>
    <message>
        <source>Give the patients and the events among them, or the prevalence.</source>
        <translation>Indique los pacientes y los eventos entre ellos, o la prevalencia.</translation>
    </message>
    <message>
        <source>Give the patients and the events among them, or the event rate.</source>
        <translation>Indique los pacientes y los eventos entre ellos, o la tasa de eventos.</translation>
    </message>
    <message>
        <source>The mean follow-up is needed.</source>
        <translation>Se necesita el seguimiento medio.</translation>
    </message>
    <message>
        <source>Give both the mean and the standard deviation of the outcome, or neither.</source>
        <translation>Indique la media y la desviación estándar del desenlace, o ninguna de las dos.</translation>
    </message>
    <message>
        <source>The mean cannot be zero, since its error is judged as a share of it.</source>
        <translation>La media no puede ser cero, pues su error se juzga en proporción a ella.</translation>
    </message>
    <message>
        <source>The margin must be above 1; 1.1 stands for 10%.</source>
        <translation>El margen debe ser mayor que 1; 1,1 equivale al 10%.</translation>
    </message>
    <message>
        <source>Give one distribution, normal or beta.</source>
        <translation>Indique una sola distribución, normal o beta.</translation>
    </message>
    <message>
        <source>Give two shapes above zero, such as 1.33, 1.75.</source>
        <translation>Indique dos parámetros de forma mayores que cero, como «1,33; 1,75».</translation>
    </message>
    <message>
        <source>Give a mean and a standard deviation of up to 50, such as -5, 2.5.</source>
        <translation>Indique una media y una desviación estándar de hasta 50, como «-5; 2,5».</translation>
    </message>
    <message>
        <source>Net benefit needs the threshold, with the sensitivity and specificity there.</source>
        <translation>El beneficio neto requiere el umbral, con la sensibilidad y la especificidad en ese punto.</translation>
    </message>
    <message>
        <source>There must be at least one patient.</source>
        <translation>Debe haber al menos un paciente.</translation>
    </message>
    <message>
        <source>There cannot be more events than patients.</source>
        <translation>No puede haber más eventos que pacientes.</translation>
    </message>
    <message>
        <source>The number of candidate parameters is needed.</source>
        <translation>Se necesita el número de parámetros candidatos.</translation>
    </message>
    <message>
        <source>There must be at least one parameter.</source>
        <translation>Debe haber al menos un parámetro.</translation>
    </message>
    <message>
        <source>a 95% interval no wider than %1</source>
        <translation>intervalo del 95% con amplitud máxima de %1</translation>
    </message>
    <message>
        <source>shrinkage of at least %1</source>
        <translation>factor de contracción de al menos %1</translation>
    </message>
    <message>
        <source>apparent R² at most 0.05 too high</source>
        <translation>R² aparente sobrestimado en 0,05 como máximo</translation>
    </message>
    <message>
        <source>within 5 percentage points</source>
        <translation>margen de 5 puntos porcentuales</translation>
    </message>
    <message>
        <source>reported, not enforced</source>
        <translation>se informa, no se exige</translation>
    </message>
    <message>
        <source>within 10%</source>
        <translation>margen del 10%</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>margen del %1</translation>
    </message>
    <message>
        <source>a Cox-Snell R² of %1</source>
        <translation>un R² de Cox-Snell de %1</translation>
    </message>
    <message>
        <source>a Nagelkerke R² of %1</source>
        <translation>un R² de Nagelkerke de %1</translation>
    </message>
    <message>
        <source>a C statistic of %1</source>
        <translation>un estadístico C de %1</translation>
    </message>
    <message>
        <source>an R² of %1</source>
        <translation>un R² de %1</translation>
    </message>
    <message>
        <source>%1 patients with %2 events</source>
        <translation>%1 pacientes con %2 eventos</translation>
    </message>
    <message>
        <source>%1 patients</source>
        <translation>%1 pacientes</translation>
    </message>
    <message>
        <source>To test a model precisely, Riley&apos;s method asks for at least %1, assuming %2.</source>
        <translation>Para validar un modelo con precisión, el método de Riley pide al menos %1, suponiendo %2.</translation>
    </message>
    <message>
        <source>To develop a model with %1 candidate parameters, Riley&apos;s method asks for at least %2, assuming %3.</source>
        <translation>Para desarrollar un modelo con %1 parámetros candidatos, el método de Riley pide al menos %2, suponiendo %3.</translation>
    </message>
    <message>
        <source>The study had %1, which meets that minimum.</source>
        <translation>El estudio tuvo %1, con lo que alcanza ese mínimo.</translation>
    </message>
    <message>
        <source>The study had %1, which is %2 of that minimum.</source>
        <translation>El estudio tuvo %1, es decir, el %2 de ese mínimo.</translation>
    </message>
    <message>
        <source>Events per parameter: %1. The old rule of thumb asks for 10.</source>
        <translation>Eventos por parámetro: %1. La antigua regla práctica pide 10.</translation>
    </message>
    <message>
        <source>The smaller class is the one without the event, with %1 per parameter.</source>
        <translation>La clase más pequeña es la que no tiene el evento, con %1 por parámetro.</translation>
    </message>
    <message>
        <source>Patients per parameter: %1. PRIME asks for 5 to 10, a weaker test since it ignores events.</source>
        <translation>Pacientes por parámetro: %1. PRIME pide de 5 a 10, un criterio más débil porque no tiene en cuenta los eventos.</translation>
    </message>
    <message>
        <source>a calibrated model whose linear predictor is normal within each class</source>
        <translation>un modelo calibrado cuyo predictor lineal es normal dentro de cada clase</translation>
    </message>
    <message>
        <source>a normal linear predictor with mean %1 and SD %2</source>
        <translation>un predictor lineal normal con media %1 y DE %2</translation>
    </message>
    <message>
        <source>risks that follow a beta distribution with shapes %1 and %2</source>
        <translation>riesgos que siguen una distribución beta con parámetros de forma %1 y %2</translation>
    </message>
    <message>
        <source>(Cox-Snell %1, of a possible %2)</source>
        <translation>(Cox-Snell %1, de un máximo de %2)</translation>
    </message>
    <message>
        <source>a steady rate of %1 events per unit of time</source>
        <translation>una tasa constante de %1 eventos por unidad de tiempo</translation>
    </message>
    <message>
        <source>a mean follow-up of %1</source>
        <translation>un seguimiento medio de %1</translation>
    </message>
    <message>
        <source>a prevalence of %1</source>
        <translation>una prevalencia del %1</translation>
    </message>
    <message>
        <source>an outcome with mean %1 and SD %2</source>
        <translation>un desenlace con media %1 y DE %2</translation>
    </message>
    <message>
        <source>sensitivity %1 with specificity %2 at a threshold of %3</source>
        <translation>una sensibilidad del %1 con especificidad del %2 en un umbral del %3</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Supuestos: %1.</translation>
    </message>
    <message>
        <source>Little overfitting</source>
        <translation>Poco sobreajuste</translation>
    </message>
    <message>
        <source>Little optimism</source>
        <translation>Poco optimismo</translation>
    </message>
    <message>
        <source>Overall risk</source>
        <translation>Riesgo global</translation>
    </message>
    <message>
        <source>Risk at the time point</source>
        <translation>Riesgo en el horizonte</translation>
    </message>
    <message>
        <source>Residual SD</source>
        <translation>DE residual</translation>
    </message>
    <message>
        <source>Mean outcome</source>
        <translation>Media del desenlace</translation>
    </message>
    <message>
        <source>Observed over expected</source>
        <translation>Observados/esperados</translation>
    </message>
    <message>
        <source>C statistic</source>
        <translation>Estadístico C</translation>
    </message>
    <message>
        <source>Standardised net benefit</source>
        <translation>Beneficio neto estandarizado</translation>
    </message>
    <message>
        <source>At least %1 patients are needed</source>
        <translation>Se necesitan al menos %1 pacientes</translation>
    </message>
    <message>
        <source>The sample meets Riley&apos;s minimum</source>
        <translation>La muestra alcanza el mínimo de Riley</translation>
    </message>
    <message>
        <source>Too few patients to test the model precisely</source>
        <translation>Pacientes insuficientes para validar el modelo con precisión</translation>
    </message>
    <message>
        <source>Too few patients to develop the model</source>
        <translation>Pacientes insuficientes para desarrollar el modelo</translation>
    </message>
    <message>
        <source>%1 (%2): %3 patients.</source>
        <translation>%1 (%2): %3 pacientes.</translation>
    </message>
    <message>
        <source>With that minimum, the risk at time %1 would be estimated as %2 (95% CI %3 to %4).</source>
        <translation>Con ese mínimo, el riesgo en el tiempo %1 se estimaría en un %2 (IC 95%: %3 a %4).</translation>
    </message>
    <message>
        <source>The method is made for regression; forests, boosting and neural networks usually need more.</source>
        <translation>El método está pensado para la regresión; los bosques aleatorios, el boosting y las redes neuronales suelen necesitar más.</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 de más</translation>
    </message>
    <message>
        <source>%1 unaccounted for</source>
        <translation>%1 sin explicar</translation>
    </message>
    <message>
        <source>Those excluded and included come to %1, against %2 assessed: %3.</source>
        <translation>Los excluidos y los incluidos suman %1, frente a %2 evaluados: %3.</translation>
    </message>
    <message>
        <source>The two classes come to %1, against %2 included: %3.</source>
        <translation>Las dos clases suman %1, frente a %2 incluidos: %3.</translation>
    </message>
    <message>
        <source>The sets come to %1, against %2 included: %3.</source>
        <translation>Los conjuntos suman %1, frente a %2 incluidos: %3.</translation>
    </message>
    <message>
        <source>The events in the sets come to %1, against %2 in all: %3.</source>
        <translation>Los eventos de los conjuntos suman %1, frente a %2 en total: %3.</translation>
    </message>
    <message>
        <source>A training share of %1 would divide %2 into %3 and %4, but the training set has %5.</source>
        <translation>Una proporción de entrenamiento de %1 dividiría %2 en %3 y %4, pero el conjunto de entrenamiento tiene %5.</translation>
    </message>
    <message>
        <source>Missing values were filled in using the test data too, so the model has learned a little from them.</source>
        <translation>Los valores faltantes se imputaron usando también los datos de prueba, así que el modelo ha aprendido un poco de ellos.</translation>
    </message>
    <message>
        <source>Scaling was fitted on the test data too, so the model has learned a little from them.</source>
        <translation>El escalado se ajustó también con los datos de prueba, así que el modelo ha aprendido un poco de ellos.</translation>
    </message>
    <message>
        <source>Features were selected using the test data too, which can make noise look like a good model.</source>
        <translation>Las variables se seleccionaron usando también los datos de prueba, lo que puede hacer que el ruido parezca un buen modelo.</translation>
    </message>
    <message>
        <source>Resampling involved the test data, so these may hold copies or blends of training cases, at an unnatural prevalence.</source>
        <translation>El remuestreo incluyó los datos de prueba, así que estos pueden contener copias o mezclas de casos de entrenamiento, con una prevalencia artificial.</translation>
    </message>
    <message>
        <source>The model or its settings were chosen using the test data, so the test result is the best of several tries.</source>
        <translation>El modelo o su configuración se eligieron con los datos de prueba, así que el resultado de la prueba es el mejor de varios intentos.</translation>
    </message>
    <message>
        <source>The threshold was chosen using the test data, so sensitivity and specificity are likely to be too high.</source>
        <translation>El umbral se eligió con los datos de prueba, así que es probable que la sensibilidad y la especificidad estén sobrestimadas.</translation>
    </message>
    <message>
        <source>Records were divided, not patients, so one patient can be in both training and test data.</source>
        <translation>Se repartieron registros, no pacientes, así que un mismo paciente puede estar en los datos de entrenamiento y en los de prueba.</translation>
    </message>
    <message>
        <source>The test set was used more than once, so it may have steered the model and is no longer independent.</source>
        <translation>El conjunto de prueba se usó más de una vez, así que puede haber influido en el modelo y ya no es independiente.</translation>
    </message>
    <message>
        <source>%1: %2 are events, against %3 in training, which a random split would seldom give (p &lt; 0.01). Was a set rebalanced?</source>
        <translation>%1: el %2 son eventos, frente al %3 en el entrenamiento, algo que una partición aleatoria rara vez daría (p &lt; 0,01). ¿Se reequilibró algún conjunto?</translation>
    </message>
    <message>
        <source>%1: %2 are events, against %3 in training (p &lt; 0.01), so accuracy, PPV and NPV cannot be compared between them.</source>
        <translation>%1: el %2 son eventos, frente al %3 en el entrenamiento (p &lt; 0,01), así que la exactitud, el VPP y el VPN no son comparables entre ambos.</translation>
    </message>
    <message>
        <source>A group with events needs its size too.</source>
        <translation>Un grupo con eventos necesita también su tamaño.</translation>
    </message>
    <message>
        <source>A group cannot have more events than members.</source>
        <translation>Un grupo no puede tener más eventos que miembros.</translation>
    </message>
    <message>
        <source>More cannot be excluded than were assessed.</source>
        <translation>No puede haber más excluidos que evaluados.</translation>
    </message>
    <message>
        <source>The training share must be above 0% and at most 100%.</source>
        <translation>La proporción de entrenamiento debe ser mayor que el 0% y no superar el 100%.</translation>
    </message>
    <message>
        <source>Enter what the paper says about its data, and leave the rest.</source>
        <translation>Escriba lo que dice el artículo sobre sus datos y deje el resto en blanco.</translation>
    </message>
    <message>
        <source>events: %1 (%2)</source>
        <translation>eventos: %1 (%2)</translation>
    </message>
    <message>
        <source>No problem found in the data split</source>
        <translation>No se encontraron problemas en la partición de los datos</translation>
    </message>
    <message>
        <source>The numbers in the data split do not add up</source>
        <translation>Las cifras de la partición de los datos no cuadran</translation>
    </message>
    <message>
        <source>The test data were not kept apart</source>
        <translation>Los datos de prueba no se mantuvieron aparte</translation>
    </message>
    <message>
        <source>The class mix differs between the sets</source>
        <translation>La proporción de clases difiere entre los conjuntos</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Asignación</translation>
    </message>
    <message>
        <source>Level of the split</source>
        <translation>Nivel de la partición</translation>
    </message>
    <message>
        <source>Use of the test set</source>
        <translation>Uso del conjunto de prueba</translation>
    </message>
    <message>
        <source>Not judged: %1.</source>
        <translation>Sin valorar: %1.</translation>
    </message>
    <message>
        <source>As described, the test data were kept apart, and no sum or class mix that was given is amiss.</source>
        <translation>Según lo descrito, los datos de prueba se mantuvieron aparte y no hay anomalías en las sumas ni en las proporciones de clases indicadas.</translation>
    </message>
    <message>
        <source>Nothing is amiss in what was given, but it is too little to rule out leakage.</source>
        <translation>No hay anomalías en lo indicado, pero no basta para descartar una fuga de datos.</translation>
    </message>
    <message>
        <source>Assessed</source>
        <translation>Evaluados</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluidos</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Second test</source>
        <translation>Segunda prueba</translation>
    </message>
    <message>
        <source>External test</source>
        <translation>Prueba externa</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Aleatoria</translation>
    </message>
    <message>
        <source>At random, stratified</source>
        <translation>Aleatoria estratificada</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Por fecha</translation>
    </message>
    <message>
        <source>By site or device</source>
        <translation>Por centro o dispositivo</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Whole patients</source>
        <translation>Por paciente</translation>
    </message>
    <message>
        <source>Whole sites</source>
        <translation>Por centro</translation>
    </message>
    <message>
        <source>Records, several per patient</source>
        <translation>Por registro, varios por paciente</translation>
    </message>
    <message>
        <source>Imputation</source>
        <translation>Imputación</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>Selección de variables</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Remuestreo</translation>
    </message>
    <message>
        <source>Choice of model</source>
        <translation>Elección del modelo</translation>
    </message>
    <message>
        <source>Choice of threshold</source>
        <translation>Elección del umbral</translation>
    </message>
    <message>
        <source>Without the test data</source>
        <translation>Sin los datos de prueba</translation>
    </message>
    <message>
        <source>With the test data</source>
        <translation>Con los datos de prueba</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>No se hizo</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>More than once</source>
        <translation>Más de una vez</translation>
    </message>
    <message>
        <source>The model called nobody positive.</source>
        <translation>El modelo no clasificó a nadie como positivo.</translation>
    </message>
    <message>
        <source>The model called nobody negative.</source>
        <translation>El modelo no clasificó a nadie como negativo.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>Nobody in the table has the condition.</source>
        <translation>Nadie en la tabla tiene la afección.</translation>
    </message>
    <message>
        <source>Everybody in the table has the condition.</source>
        <translation>Todos en la tabla tienen la afección.</translation>
    </message>
    <message>
        <source>No interval is calculated for this measure.</source>
        <translation>No se calcula intervalo para esta medida.</translation>
    </message>
    <message>
        <source>A cell of the table is empty, so there is no interval.</source>
        <translation>Una celda de la tabla está vacía, así que no hay intervalo.</translation>
    </message>
    <message>
        <source>%1 With 0.5 added to every cell: %2</source>
        <translation>%1 Sumando 0,5 a cada celda: %2</translation>
    </message>
    <message>
        <source>All four counts are needed.</source>
        <translation>Se necesitan los cuatro recuentos.</translation>
    </message>
    <message>
        <source>The table is empty: at least one count must be above zero.</source>
        <translation>La tabla está vacía: al menos un recuento debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>%1 (95% CI %2)</source>
        <translation>%1 (IC 95%: %2)</translation>
    </message>
    <message>
        <source>TP %1, FN %2, FP %3, TN %4</source>
        <translation>VP %1, FN %2, FP %3, VN %4</translation>
    </message>
    <message>
        <source>The table holds one class only, so it says nothing about another prevalence.</source>
        <translation>La tabla contiene una sola clase, así que no dice nada sobre otra prevalencia.</translation>
    </message>
    <message>
        <source>Of 1,000 patients, %1 would have the condition: the model would find %2 and miss %3. Of the other %4, it would clear %5 and raise a false alarm in %6.</source>
        <translation>De 1000 pacientes, habría %1 con la afección: el modelo la detectaría en %2 y la pasaría por alto en %3. En el resto (%4), la descartaría en %5 y daría una falsa alarma en %6.</translation>
    </message>
    <message>
        <source>Accuracy is %1, against %2 for saying that everybody has the condition.</source>
        <translation>La exactitud es del %1, frente al %2 si se dijera que todos tienen la afección.</translation>
    </message>
    <message>
        <source>Accuracy is %1, against %2 for saying that nobody has the condition.</source>
        <translation>La exactitud es del %1, frente al %2 si se dijera que nadie tiene la afección.</translation>
    </message>
    <message>
        <source>The interval includes that figure.</source>
        <translation>El intervalo incluye esa cifra.</translation>
    </message>
    <message>
        <source>At a prevalence of %1, PPV would be %2 and NPV %3, if sensitivity and specificity stayed the same.</source>
        <translation>Con una prevalencia del %1, el VPP sería %2 y el VPN, %3, si la sensibilidad y la especificidad no cambiaran.</translation>
    </message>
    <message>
        <source>Misses %1 of %2; false alarms in %3 of %4</source>
        <translation>Pasa por alto %1 de %2; falsas alarmas en %3 de %4</translation>
    </message>
    <message>
        <source>The model found %1 of the %2 with the condition, and cleared %3 of the %4 without it.</source>
        <translation>El modelo detectó la afección en %1 de %2 que la tenían y la descartó en %3 de %4 que no la tenían.</translation>
    </message>
    <message>
        <source>Counts: %1 (%2 in all).</source>
        <translation>Recuentos: %1 (%2 en total).</translation>
    </message>
    <message>
        <source>%1 is locked by another program.</source>
        <translation>%1 está bloqueado por otro programa.</translation>
    </message>
    <message>
        <source>%1 is read-only, or has been moved since it was opened.</source>
        <translation>%1 es de solo lectura o se ha movido desde que se abrió.</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error.</source>
        <translation>El disco que contiene %1 notificó un error.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that its folder exists and can be written to.</source>
        <translation>No se puede abrir %1. Compruebe que su carpeta existe y que se puede escribir en ella.</translation>
    </message>
    <message>
        <source>%1 is not a Caveat project.</source>
        <translation>%1 no es un proyecto de Caveat.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: its history of changes does not hold together.</source>
        <translation>%1 está dañado: su historial de cambios no es coherente.</translation>
    </message>
    <message>
        <source>%1 is damaged: one of its records is filed under the wrong name.</source>
        <translation>%1 está dañado: uno de sus registros está guardado con un nombre erróneo.</translation>
    </message>
    <message>
        <source>%1 is damaged: one of its papers has no id.</source>
        <translation>%1 está dañado: uno de sus artículos no tiene id.</translation>
    </message>
    <message>
        <source>The history of changes in %1 contradicts this project&apos;s.</source>
        <translation>El historial de cambios de %1 contradice el de este proyecto.</translation>
    </message>
    <message>
        <source>%1 is damaged: one of its checklists has been changed.</source>
        <translation>%1 está dañado: se ha modificado una de sus listas.</translation>
    </message>
    <message>
        <source>%1 is damaged: it lacks a checklist that it uses.</source>
        <translation>%1 está dañado: le falta una lista que utiliza.</translation>
    </message>
    <message>
        <source>%1 is damaged: the document “%2” in it has been changed.</source>
        <translation>%1 está dañado: se ha modificado el documento «%2» que contiene.</translation>
    </message>
    <message>
        <source>%1 Nothing was merged.</source>
        <translation>%1 No se combinó nada.</translation>
    </message>
    <message>
        <source>%1 does not hold this document.</source>
        <translation>%1 no contiene este documento.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to the temporary folder for checking. The disk may be full.</source>
        <translation>No se puede copiar %1 a la carpeta temporal para comprobarlo. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>%1 has been altered by another program: its tables are not Caveat&apos;s.</source>
        <translation>Otro programa ha modificado %1: sus tablas no son las de Caveat.</translation>
    </message>
    <message>
        <source>%1 is damaged: one of its records cannot be read.</source>
        <translation>%1 está dañado: no se puede leer uno de sus registros.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of Caveat (format %2; this version reads up to format %3). Update Caveat to open it.</source>
        <translation>%1 se guardó con una versión más reciente de Caveat (formato %2; esta versión lee hasta el formato %3). Actualice Caveat para abrirlo.</translation>
    </message>
    <message>
        <source>%1 has been altered by another program: it holds triggers or views.</source>
        <translation>Otro programa ha modificado %1: contiene disparadores o vistas.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it was.</source>
        <translation>%1 está dañado y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is the open project. Choose another name for the copy.</source>
        <translation>%1 es el proyecto abierto. Elija otro nombre para la copia.</translation>
    </message>
    <message>
        <source>The copy %1 could not be made. %2</source>
        <translation>No se pudo crear la copia %1. %2</translation>
    </message>
    <message>
        <source>%1 has no papers to share.</source>
        <translation>%1 no tiene artículos que compartir.</translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) already in this project.</source>
        <translation>
            <numerusform>%n artículo ya está en este proyecto.</numerusform>
            <numerusform>%n artículos ya están en este proyecto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have removed %n of them from the library; restore them to see the work.</source>
        <translation>
            <numerusform>Usted quitó %n de la biblioteca; recupérelo para ver el trabajo.</numerusform>
            <numerusform>Usted quitó %n de ellos de la biblioteca; recupérelos para ver el trabajo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) new to this project.</source>
        <translation>
            <numerusform>%n artículo nuevo en este proyecto.</numerusform>
            <numerusform>%n artículos nuevos en este proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is new: this project already has all of this work.</source>
        <translation>No hay nada nuevo: este proyecto ya tiene todo este trabajo.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) changed in two places. Both versions are kept until someone chooses.</source>
        <translation>
            <numerusform>%n respuesta cambiada en dos lugares. Se conservan ambas versiones hasta que alguien elija.</numerusform>
            <numerusform>%n respuestas cambiadas en dos lugares. Se conservan ambas versiones hasta que alguien elija.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removal(s) of a paper, document or result not taken over.</source>
        <translation>
            <numerusform>No se incorpora %n eliminación de un artículo, documento o resultado.</numerusform>
            <numerusform>No se incorporan %n eliminaciones de artículos, documentos o resultados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private note(s) of other people left out.</source>
        <translation>
            <numerusform>Se omite %n nota privada de otra persona.</numerusform>
            <numerusform>Se omiten %n notas privadas de otras personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>no new answers</source>
        <translation>sin respuestas nuevas</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n new or changed answer(s)</source>
        <translation>
            <numerusform>%n respuesta nueva o cambiada</numerusform>
            <numerusform>%n respuestas nuevas o cambiadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s)</source>
        <translation>
            <numerusform>%n artículo</numerusform>
            <numerusform>%n artículos</numerusform>
        </translation>
    </message>
    <message>
        <source>add checklist</source>
        <translation>adición de lista</translation>
    </message>
    <message>
        <source>%1 is the project itself. Choose another name for the export.</source>
        <translation>%1 es el propio proyecto. Elija otro nombre para la exportación.</translation>
    </message>
    <message>
        <source>%1 was not written: its name must end in one of %2.</source>
        <translation>No se guardó %1: su nombre debe terminar en una de estas extensiones: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n answer(s).</source>
        <translation>
            <numerusform>Contiene %n respuesta.</numerusform>
            <numerusform>Contiene %n respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table for robvis needs answers on a checklist with judgements of risk of bias, and there are none.</source>
        <translation>La tabla para robvis necesita respuestas en una lista con juicios de riesgo de sesgo, y no hay ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n row(s) of “%1” on %2, as rated by %3.</source>
        <translation>
            <numerusform>Contiene %n fila de «%1» de %2, según la valoración de %3.</numerusform>
            <numerusform>Contiene %n filas de «%1» de %2, según la valoración de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, because a judgement is still to be made: %1.</source>
        <translation>Se omite, porque aún falta algún juicio: %1.</translation>
    </message>
    <message>
        <source>No study has every judgement of the group made yet, the overall one included. The groups of %1 are %2.</source>
        <translation>Ningún estudio tiene aún todos los juicios del grupo, incluido el global. Los grupos de %1 son %2.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n reference(s).</source>
        <translation>
            <numerusform>Contiene %n referencia.</numerusform>
            <numerusform>Contiene %n referencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>Se guardó %1. %2</translation>
    </message>
    <message>
        <source>%1 is not a PDF, JATS XML or Word (.docx) file, nor a list of references in RIS, MEDLINE, BibTeX, CSL-JSON, Web of Science or CSV.</source>
        <translation>%1 no es un archivo PDF, JATS XML o Word (.docx), ni una lista de referencias en RIS, MEDLINE, BibTeX, CSL-JSON, Web of Science o CSV.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 records.</source>
        <translation>%1 supera el límite de %2 registros.</translation>
    </message>
    <message>
        <source>%1 holds no references.</source>
        <translation>%1 no contiene referencias.</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save the sheet as CSV, and import that.</source>
        <translation>%1 es un libro de hojas de cálculo. Guarde la hoja como CSV e importe ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) added.</source>
        <translation>
            <numerusform>%n artículo añadido.</numerusform>
            <numerusform>%n artículos añadidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) attached to papers already listed.</source>
        <translation>
            <numerusform>%n documento adjuntado a un artículo que ya figuraba.</numerusform>
            <numerusform>%n documentos adjuntados a artículos que ya figuraban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed paper(s) brought back.</source>
        <translation>
            <numerusform>Se recuperó %n artículo quitado.</numerusform>
            <numerusform>Se recuperaron %n artículos quitados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s) joined.</source>
        <translation>
            <numerusform>%n duplicado unificado.</numerusform>
            <numerusform>%n duplicados unificados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missing details were filled in from %n of them.</source>
        <translation>
            <numerusform>Se completaron datos que faltaban a partir de %n duplicado.</numerusform>
            <numerusform>Se completaron datos que faltaban a partir de %n de ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se añadió nada.</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importación</translation>
    </message>
    <message>
        <source>add paper</source>
        <translation>adición de artículo</translation>
    </message>
    <message>
        <source>%1 is already attached to this paper.</source>
        <translation>%1 ya está adjunto a este artículo.</translation>
    </message>
    <message>
        <source>attach file</source>
        <translation>adición de archivo</translation>
    </message>
    <message>
        <source>remove paper</source>
        <translation>eliminación de artículo</translation>
    </message>
    <message>
        <source>No paper in %1 has the id, DOI or title “%2”.</source>
        <translation>Ningún artículo de %1 tiene el id, DOI o título «%2».</translation>
    </message>
    <message>
        <source>“%1” matches more than one paper in %2. Give the id of one:</source>
        <translation>«%1» coincide con más de un artículo de %2. Indique el id de uno:</translation>
    </message>
    <message>
        <source>The reviewer&apos;s name is empty.</source>
        <translation>El nombre del revisor está vacío.</translation>
    </message>
    <message>
        <source>More than one reviewer is named “%1”. Give the id of one:</source>
        <translation>Hay más de un revisor llamado «%1». Indique el id de uno:</translation>
    </message>
    <message>
        <source>There is no checklist “%1”. Choose from: %2.</source>
        <translation>No existe la lista «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>The checklist %1 has no item “%2”. Its items are: %3.</source>
        <translation>La lista %1 no tiene el ítem «%2». Sus ítems son: %3.</translation>
    </message>
    <message>
        <source>“%1” is not an answer to item %2. Choose from: %3.</source>
        <translation>«%1» no es una respuesta del ítem %2. Elija entre: %3.</translation>
    </message>
    <message>
        <source>This paper has no result “%1”, nor any other.</source>
        <translation>Este artículo no tiene el resultado «%1» ni ningún otro.</translation>
    </message>
    <message>
        <source>This paper has no result “%1”. Its results are: %2.</source>
        <translation>Este artículo no tiene el resultado «%1». Sus resultados son: %2.</translation>
    </message>
    <message>
        <source>This paper has no manuscript and no appraisal yet, so %1 cannot be a revision of it. Attach it as an ordinary file.</source>
        <translation>Este artículo aún no tiene manuscrito ni evaluación, así que %1 no puede ser su versión revisada. Adjúntelo como un archivo normal.</translation>
    </message>
    <message>
        <source>%1 is the same file as %2 in round %3, so it is not a revision.</source>
        <translation>%1 es el mismo archivo que %2 de la ronda %3, así que no es una versión revisada.</translation>
    </message>
    <message>
        <source>attach revised manuscript</source>
        <translation>adición de manuscrito revisado</translation>
    </message>
    <message>
        <source>Worked example (model-labelled)</source>
        <translation>Ejemplo resuelto (etiquetado por un modelo)</translation>
    </message>
    <message>
        <source>add tag</source>
        <translation>adición de etiqueta</translation>
    </message>
    <message>
        <source>remove tag</source>
        <translation>eliminación de etiqueta</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <translation>«%1» %2</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>Consta</translation>
    </message>
    <message>
        <source>No passage found</source>
        <translation>No se encontró ningún pasaje</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Sin texto</translation>
    </message>
    <message>
        <source>%1 to look at (unconfirmed)</source>
        <translation>%1 por revisar (sin confirmar)</translation>
    </message>
    <message>
        <source>%1 checked, no conflict</source>
        <translation>Comprobadas: %1, sin conflicto</translation>
    </message>
    <message>
        <source>None could be checked</source>
        <translation>No se pudo comprobar ninguna</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>DOI</source>
        <translation>DOI</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lagunas</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>%1: passage</source>
        <translation>%1: pasaje</translation>
    </message>
    <message>
        <source>Numbers to look at (unconfirmed)</source>
        <translation>Cifras por revisar (sin confirmar)</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1.</source>
        <translation>No se puede guardar su configuración en %1.</translation>
    </message>
    <message>
        <source>%1 was not saved: the chart is too large for a picture. Save it as SVG or PDF.</source>
        <translation>No se guardó %1: el gráfico es demasiado grande para una imagen. Guárdelo como SVG o PDF.</translation>
    </message>
    <message>
        <source>%1 was not saved: the name of a chart must end in .png, .svg or .pdf.</source>
        <translation>No se guardó %1: el nombre de un gráfico debe terminar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)</source>
        <translation>Imagen PNG (*.png);;Dibujo SVG (*.svg);;Dibujo PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Critical flag</source>
        <translation>Alerta crítica</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>%1, of those answered</source>
        <translation>%1 (sobre lo respondido)</translation>
    </message>
    <message>
        <source>Nothing to count</source>
        <translation>Nada que contar</translation>
    </message>
    <message>
        <source>Radar chart of %1</source>
        <translation>Gráfico radial de %1</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>En conjunto</translation>
    </message>
    <message>
        <source>Bar chart of %1</source>
        <translation>Gráfico de barras de %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>The group’s verdict</source>
        <translation>Veredicto del grupo</translation>
    </message>
    <message>
        <source>Our verdict: can this paper be trusted, and for what?</source>
        <translation>Nuestro veredicto: ¿se puede confiar en este artículo, y para qué?</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>Lo que encontramos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV table (*.csv);;JSON (*.json)</source>
        <translation>Libro de Excel (*.xlsx);;Tabla CSV (*.csv);;JSON (*.json)</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>Tabla CSV (*.csv);;Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>RIS references (*.ris)</source>
        <translation>Referencias RIS (*.ris)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>It covers only the papers shown: %1 of %2.</source>
        <translation>Abarca solo los artículos mostrados: %1 de %2.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Show it in the paper</source>
        <translation>Ver en el artículo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Nothing like it was found. It may have been removed, or wholly rewritten.</source>
        <translation>No se encontró nada parecido. Puede que se haya eliminado o reescrito por completo.</translation>
    </message>
    <message>
        <source>A marked area has no words to look for. Compare the pages by eye.</source>
        <translation>Una zona marcada no tiene palabras que buscar. Compare las páginas a simple vista.</translation>
    </message>
    <message>
        <source>It may be in a document that has no text or is not attached.</source>
        <translation>Puede estar en un documento que no tiene texto o no está adjunto.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Ya no aparece</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Show old</source>
        <translation>Ver anterior</translation>
    </message>
    <message>
        <source>Show new</source>
        <translation>Ver nuevo</translation>
    </message>
    <message>
        <source>Changed, and the numbers differ</source>
        <translation>Cambiado, y las cifras difieren</translation>
    </message>
    <message>
        <source>Newly stated: %1</source>
        <translation>Ahora consta: %1</translation>
    </message>
    <message>
        <source>Letter on the button, or 1 to 9</source>
        <translation>La letra del botón, o de 1 a 9</translation>
    </message>
    <message>
        <source>Take the answer back</source>
        <translation>Retirar la respuesta</translation>
    </message>
    <message>
        <source>Enter or →, and ←</source>
        <translation>Intro o →, y ←</translation>
    </message>
    <message>
        <source>Next and previous question</source>
        <translation>Pregunta siguiente y anterior</translation>
    </message>
    <message>
        <source>Next unanswered question</source>
        <translation>Siguiente pregunta sin responder</translation>
    </message>
    <message>
        <source>Pin the selected words, or else the suggested passage</source>
        <translation>Fijar el texto seleccionado o, si no lo hay, el pasaje sugerido</translation>
    </message>
    <message>
        <source>Next and previous suggested passage</source>
        <translation>Pasaje sugerido siguiente y anterior</translation>
    </message>
    <message>
        <source>Take over the quotes pinned to related questions</source>
        <translation>Traer las citas fijadas en preguntas relacionadas</translation>
    </message>
    <message>
        <source>Check the numbers in the selected words</source>
        <translation>Comprobar las cifras del texto seleccionado</translation>
    </message>
    <message>
        <source>Come back to this</source>
        <translation>Retomar esto más tarde</translation>
    </message>
    <message>
        <source>Write a note, and leave it</source>
        <translation>Escribir una nota y salir de ella</translation>
    </message>
    <message>
        <source>Next question, from inside a note</source>
        <translation>Pregunta siguiente, desde una nota</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Deshacer y rehacer</translation>
    </message>
    <message>
        <source>Search the paper; Esc then selects the sentence found</source>
        <translation>Buscar en el artículo; después, Esc selecciona la frase encontrada</translation>
    </message>
    <message>
        <source>Comment on the selected words, or list the comments</source>
        <translation>Comentar el texto seleccionado o ver los comentarios</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1 and so on</source>
        <translation>%1, etc.</translation>
    </message>
    <message>
        <source>Switch screen</source>
        <translation>Cambiar de pantalla</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Caveat</source>
        <translation>Acerca de Caveat</translation>
    </message>
    <message>
        <source>Caveat %1

Critical appraisal of clinical machine-learning papers. It points at evidence and at arithmetic; the judgement is yours. It opens no network connection.

Free software under the GNU GPL, version 3 or later, with no warranty. It is built with Qt and includes MuPDF, which is under the GNU AGPL.</source>
        <translation>Caveat %1

Lectura crítica de artículos clínicos de aprendizaje automático. Señala la evidencia y los cálculos; el juicio es de usted. No abre ninguna conexión de red.

Software libre bajo la GNU GPL, versión 3 o posterior, sin garantía. Está hecho con Qt e incluye MuPDF, que se distribuye bajo la GNU AGPL.</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Guardar gráfico…</translation>
    </message>
    <message>
        <source>Add a flag…</source>
        <translation>Añadir alerta…</translation>
    </message>
    <message>
        <source>Add a strength…</source>
        <translation>Añadir fortaleza…</translation>
    </message>
    <message>
        <source>Review question: %1</source>
        <translation>Pregunta de la revisión: %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Change severity…</source>
        <translation>Cambiar gravedad…</translation>
    </message>
    <message>
        <source>Show this passage in the paper</source>
        <translation>Ver este pasaje en el artículo</translation>
    </message>
    <message>
        <source>Ask the authors: %1</source>
        <translation>Preguntar a los autores: %1</translation>
    </message>
    <message>
        <source>Go to this question</source>
        <translation>Ir a esta pregunta</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>veredicto</translation>
    </message>
    <message>
        <source>change of severity</source>
        <translation>cambio de gravedad</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>alerta</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>fortaleza</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation>No se puede eliminar %1: %2.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is. Choose another name.</source>
        <translation>%1 ya existe y se dejó como estaba. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 is damaged, so no new backup was made.</source>
        <translation>%1 está dañado, por lo que no se ha hecho una nueva copia de seguridad.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>No se ha podido hacer la copia de seguridad. %1</translation>
    </message>
    <message>
        <source>The copy failed its check.</source>
        <translation>La copia no ha superado la comprobación.</translation>
    </message>
    <message>
        <source>%1 cannot be moved. The backup was restored as %2.</source>
        <translation>No se puede mover %1. La copia de seguridad se ha restaurado como %2.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 se ha movido o eliminado.</translation>
    </message>
    <message>
        <source>%1 has been replaced, perhaps by a sync client, with a version that lacks some of your work. Save a copy, and then merge the other version into it.</source>
        <translation>%1 ha sido sustituido, quizá por un programa de sincronización, por una versión a la que le falta parte de su trabajo. Guarde una copia y después combine con ella la otra versión.</translation>
    </message>
    <message>
        <source>Nothing was printed: the report ends on page %1.</source>
        <translation>No se ha impreso nada: el informe termina en la página %1.</translation>
    </message>
    <message>
        <source>The printer did not take the report.</source>
        <translation>La impresora no ha aceptado el informe.</translation>
    </message>
    <message>
        <source>%1 is damaged.

Caveat has a backup from %2. If you restore it, the damaged file is kept under another name.</source>
        <translation>%1 está dañado.

Caveat tiene una copia de seguridad del %2. Si la restaura, el archivo dañado se conserva con otro nombre.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurar la copia</translation>
    </message>
    <message>
        <source>This is the backup from %1. The damaged file is kept as %2.</source>
        <translation>Esta es la copia de seguridad del %1. El archivo dañado se conserva como %2.</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm</translation>
    </message>
    <message>
        <source>a list can have at most %1 entries.</source>
        <translation>una lista puede tener como máximo %1 entradas.</translation>
    </message>
    <message>
        <source>Pages of %1 that are damaged or too full to be searched whole: %2. Read them yourself.</source>
        <translation>Páginas de %1 dañadas o demasiado llenas para buscar en todo su texto: %2. Léalas usted.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 characters.</source>
        <translation>%1 supera el límite de %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 characters and drawings.</source>
        <translation>%1 supera el límite de %2 caracteres y dibujos.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 authors, keywords and other fields.</source>
        <translation>%1 supera el límite de %2 autores, palabras clave y otros campos.</translation>
    </message>
    <message>
        <source>%1 defines abbreviations that expand past the limit of %2 characters.</source>
        <translation>%1 define abreviaturas que, al desarrollarse, superan el límite de %2 caracteres.</translation>
    </message>
    <message>
        <source>See %1</source>
        <translation>Véase %1</translation>
    </message>
    <message>
        <source>Falls short: %1</source>
        <translation>Insuficiente: %1</translation>
    </message>
    <message>
        <source>Every earlier point is resolved.</source>
        <translation>Todos los puntos anteriores están resueltos.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier point(s) still open, out of %1.</source>
        <translation>
            <numerusform>Sigue abierto %n de los puntos anteriores (de un total de %1).</numerusform>
            <numerusform>Siguen abiertos %n de los %1 puntos anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no new points.</source>
        <translation>No hay puntos nuevos.</translation>
    </message>
    <message>
        <source>New in this round: %1.</source>
        <translation>Novedades de esta ronda: %1.</translation>
    </message>
    <message>
        <source>Please give the counts behind these figures, and say whether they are averages.</source>
        <translation>Por favor, indiquen los recuentos de los que proceden estas cifras y aclaren si son promedios.</translation>
    </message>
    <message>
        <source>Readers cannot rely on any of these figures until it is clear how they fit together.</source>
        <translation>Los lectores no pueden fiarse de ninguna de estas cifras hasta que quede claro cómo encajan entre sí.</translation>
    </message>
    <message>
        <source>Thank you for revising the manuscript.</source>
        <translation>Gracias por revisar el manuscrito.</translation>
    </message>
    <message>
        <source>This follows your answers, so it includes the points that you dropped from the referee report.</source>
        <translation>Este archivo sigue sus respuestas, por lo que incluye los puntos que descartó del informe de revisión.</translation>
    </message>
    <message>
        <source>Says it has none</source>
        <translation>Dice que no</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>There are more rows than a sheet in Excel can hold. Export them as CSV.</source>
        <translation>Hay más filas de las que caben en una hoja de Excel. Expórtelas como CSV.</translation>
    </message>
    <message>
        <source>Please wait</source>
        <translation>Espere un momento</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Checking the project and its backups…</source>
        <translation>Comprobando el proyecto y sus copias de seguridad…</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restaurando la copia de seguridad…</translation>
    </message>
    <message>
        <source>Papers were merged or erased while the project was being read. Try again.</source>
        <translation>Se han combinado o borrado artículos mientras se leía el proyecto. Inténtelo de nuevo.</translation>
    </message>
</context>
<context>
    <name>caveat::TriageModel</name>
    <message>
        <source>Topics with no passage, or said not to have been done</source>
        <translation>Temas sin pasaje, o de los que se dice que no se hicieron</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lagunas</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Cifras</translation>
    </message>
</context>
<context>
    <name>caveat::TriageScreen</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Papers searched</source>
        <translation>Artículos examinados</translation>
    </message>
    <message>
        <source>%v of %m</source>
        <translation>%v de %m</translation>
    </message>
    <message>
        <source>← Library</source>
        <translation>← Biblioteca</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>Triaje</translation>
    </message>
    <message>
        <source>No paper in the library has a file to search.</source>
        <translation>Ningún artículo de la biblioteca tiene un archivo en el que buscar.</translation>
    </message>
    <message>
        <source>Triage needs suggestions, which are off. The View menu turns them on.</source>
        <translation>El triaje necesita las sugerencias, que están desactivadas. Se activan en el menú Ver.</translation>
    </message>
    <message>
        <source>Found by a word search, which can be wrong: “No passage found” does not mean that the paper omits it.</source>
        <translation>Procede de una búsqueda de palabras, que puede fallar: «No se encontró ningún pasaje» no significa que el artículo lo omita.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n paper(s) with no file.</source>
        <translation>
            <numerusform>Se excluye %n artículo sin archivo.</numerusform>
            <numerusform>Se excluyen %n artículos sin archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): “%3”</source>
        <translation>%1 (%2): «%3»</translation>
    </message>
    <message>
        <source>Unconfirmed: %1 “%2”</source>
        <translation>Sin confirmar: %1 «%2»</translation>
    </message>
    <message>
        <source>Click a cell to read its passage here, and a heading to sort. A double click opens the paper.</source>
        <translation>Haga clic en una celda para leer aquí su pasaje, y en un encabezado para ordenar. Un doble clic abre el artículo.</translation>
    </message>
    <message>
        <source>Export the triage</source>
        <translation>Exportar el triaje</translation>
    </message>
    <message>
        <source>triage</source>
        <translation>triaje</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>%1 is the project itself. Choose another name.</source>
        <translation>%1 es el propio proyecto. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>caveat::VoteBars</name>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n voto</numerusform>
            <numerusform>%1: %n votos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::VoteTable</name>
    <message>
        <source>Item, most disputed first</source>
        <translation>Ítem, de más a menos discutido</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consenso</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Answers of each reviewer</source>
        <translation>Respuestas de cada revisor</translation>
    </message>
</context>
<context>
    <name>caveat::Walkthrough</name>
    <message>
        <source>remove checklist</source>
        <translation>eliminación de lista</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>pin quote</source>
        <translation>fijación de cita</translation>
    </message>
</context>
<context>
    <name>caveat::Welcome</name>
    <message>
        <source>Open a paper</source>
        <translation>Abrir un artículo</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Start without a file</source>
        <translation>Empezar sin archivo</translation>
    </message>
    <message>
        <source>1  Read</source>
        <translation>1  Leer</translation>
    </message>
    <message>
        <source>One question at a time, with the passage that may answer it already highlighted.</source>
        <translation>Una pregunta a la vez, con el pasaje que puede responderla ya resaltado.</translation>
    </message>
    <message>
        <source>2  Judge</source>
        <translation>2  Juzgar</translation>
    </message>
    <message>
        <source>Each question says why it matters. Caveat checks the arithmetic; you decide.</source>
        <translation>Cada pregunta explica por qué importa. Caveat comprueba los cálculos; usted decide.</translation>
    </message>
    <message>
        <source>3  Share</source>
        <translation>3  Compartir</translation>
    </message>
    <message>
        <source>Leave with red flags, quotes and page numbers, charts and a report.</source>
        <translation>Llévese alertas, citas con su página, gráficos y un informe.</translation>
    </message>
    <message>
        <source>Can you trust this paper?</source>
        <translation>¿Puede confiar en este artículo?</translation>
    </message>
    <message>
        <source>Caveat walks you through the appraisal of a clinical machine-learning study.</source>
        <translation>Caveat le guía en la lectura crítica de un estudio clínico de aprendizaje automático.</translation>
    </message>
    <message>
        <source>Or drop a PDF, Word or JATS file, or an export of references, anywhere on this window.</source>
        <translation>O suelte un archivo PDF, Word o JATS, o referencias exportadas, en cualquier parte de esta ventana.</translation>
    </message>
    <message>
        <source>Your work is saved as you go, and nothing leaves this computer.</source>
        <translation>Su trabajo se guarda sobre la marcha y nada sale de este equipo.</translation>
    </message>
</context>
<context>
    <name>caveat::WorkDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>caveat::Workspace</name>
    <message>
        <source>The id “%1” belongs to one of Caveat&apos;s own checklists. Give yours another “id” and “name”.</source>
        <translation>El id «%1» pertenece a una de las listas propias de Caveat. Dé a la suya otro «id» y otro «name».</translation>
    </message>
    <message>
        <source>The project already has version %1 of “%2”, with other wording. Raise the “version” of yours.</source>
        <translation>El proyecto ya tiene la versión %1 de «%2», con otra redacción. Aumente el valor de «version» en la suya.</translation>
    </message>
    <message>
        <source>An earlier round is kept as it was. Turn to the latest round to make changes.</source>
        <translation>Las rondas anteriores se conservan como estaban. Vaya a la última ronda para hacer cambios.</translation>
    </message>
</context>
</TS>

name: English
standard_drink_grams: 14
day_first: false
head_first: false
common_words: >
  the of and to with was is in for on at by from as an a or not no he she his her they their it this that there these
  were are be been has had have will would who which when then than but also any all some very about after before since
  over under into out up off does did do denies patient pt history hx year years yr yrs day days week weeks old ago today
  pain left right normal known none never yes now nil plan seen please given admitted man woman wife husband lives
  smoker smokes smoking tobacco drinks etoh social past family use daily former quit works retired htn w yo
titles: dr drs mr mrs ms mx prof st mt vs approx e.g i.e
abbreviations: >
  mat pat pt pts hx h/o dx tx rx yr yrs mo mos wk wks hr hrs min sec cig cigs pk pks ppd oz mg ml cc lb lbs no nos etc inc fig
  neg pos occ prev hosp dept ave rd apt jan feb mar apr jun jul aug sep sept oct nov dec lt rt bilat tob alc jr sr tel
unfinished: >
  a an the of and or nor with without to for in on at by from as per is was are were has had have denies denied any
  does did his her their who that which but about since than not never b/g h/o s/p
page_labels: page pg

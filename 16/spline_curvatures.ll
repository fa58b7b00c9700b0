declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v69 = alloca i1
  %v89 = alloca i64
  store i64 0, ptr %v89
  %v101 = alloca i64
  %v121 = alloca [6 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = icmp eq i64 %v16, 60
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 320
  %v45 = icmp slt i64 60, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 2400, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 40
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = icmp slt i64 40, 2
  %v54 = or i1 %v52, %v53
  %v55 = or i1 %v54, %v47
  %v56 = and i1 %v51, %v55
  %v57 = icmp eq i64 %v35, 60
  %v58 = and i1 %v56, %v57
  %v59 = icmp eq i64 %v37, 320
  %v60 = or i1 %v59, %v45
  %v61 = or i1 %v60, %v47
  %v62 = and i1 %v58, %v61
  %v63 = icmp eq i64 %v39, 40
  %v64 = and i1 %v62, %v63
  %v65 = icmp eq i64 %v41, 8
  %v66 = or i1 %v65, %v53
  %v67 = or i1 %v66, %v47
  %v68 = and i1 %v64, %v67
  store i1 %v68, ptr %v69
  %v70 = load i1, ptr %v69
  %v71 = xor i1 %v70, -1
  br i1 %v71, label %b72, label %b73, !prof !0
b72:
  ret i64 -1
b74:
  br label %b73
b73:
  %v75 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 60)
  %v76 = extractvalue {i64, i1} %v75, 0
  %v77 = extractvalue {i64, i1} %v75, 1
  %v78 = xor i1 %v77, -1
  %v79 = icmp sge i64 60, 0
  %v80 = and i1 %v78, %v79
  %v81 = and i1 true, %v80
  %v82 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v76, i64 40)
  %v83 = extractvalue {i64, i1} %v82, 0
  %v84 = extractvalue {i64, i1} %v82, 1
  %v85 = xor i1 %v84, -1
  %v86 = icmp sge i64 40, 0
  %v87 = and i1 %v85, %v86
  %v88 = and i1 %v81, %v87
  %v90 = select i1 %v88, i64 %v83, i64 -1
  %v91 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v89, i64 %v90, ptr null)
  %v92 = icmp eq i64 %v91, 0
  br i1 %v92, label %b93, label %b94, !prof !0
b93:
  %v95 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v95, label %b96, label %b97
b96:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b97
b97:
  store i64 -3, ptr %v0
  br label %b2
b98:
  br label %b94
b94:
  %v99 = inttoptr i64 %v91 to ptr
  %v100 = getelementptr i8, ptr %v99, i64 64
  store i64 0, ptr %v101
  br label %b102
b102:
  %v104 = load i64, ptr %v101
  %v105 = icmp sge i64 %v104, 75
  br i1 %v105, label %b103, label %b106
b106:
  %v107 = mul i64 %v104, 256
  %v108 = getelementptr i8, ptr %v100, i64 %v107
  store <32 x double> splat (double 0x0000000000000000), ptr %v108, align 1
  %v109 = add nsw i64 %v104, 1
  store i64 %v109, ptr %v101
  br label %b102
b103:
  %v110 = load i64, ptr %v1
  %v111 = sub i64 %v110, 76440
  store i64 %v111, ptr %v1
  %v112 = load i64, ptr %v1
  %v113 = icmp slt i64 %v112, 0
  br i1 %v113, label %b114, label %b115, !prof !0
b114:
  store i64 524288, ptr %v1
  %v116 = call i64 @thalweg_poll(i64 %a0)
  %v117 = icmp slt i64 %v116, 0
  br i1 %v117, label %b118, label %b119
b118:
  store i64 %v116, ptr %v0
  br label %b2
b120:
  br label %b119
b119:
  br label %b115
b115:
  store ptr %v6, ptr %v121
  %v122 = getelementptr i8, ptr %v121, i64 8
  store i64 %v8, ptr %v122
  %v123 = getelementptr i8, ptr %v121, i64 16
  store ptr %v25, ptr %v123
  %v124 = getelementptr i8, ptr %v121, i64 24
  store i64 %v27, ptr %v124
  %v125 = getelementptr i8, ptr %v121, i64 32
  store ptr %v100, ptr %v125
  %v126 = getelementptr i8, ptr %v121, i64 40
  store i64 %v91, ptr %v126
  %v127 = ptrtoint ptr %v121 to i64
  %v128 = icmp sgt i64 8, 0
  br i1 %v128, label %b129, label %b130
b129:
  %v131 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line37 to i64), i64 %v127, i64 %a0, i64 8, i64 76440, i64 1)
  %v132 = icmp ne i64 %v131, 0
  br i1 %v132, label %b133, label %b134, !prof !0
b133:
  store i64 %v131, ptr %v0
  br label %b2
b135:
  br label %b134
b134:
  br label %b130
b130:
  call void @thalweg_retain(i64 %v91)
  %v136 = getelementptr i8, ptr %v3, i64 144
  store i64 %v91, ptr %v136
  %v137 = getelementptr i8, ptr %v3, i64 152
  store ptr %v100, ptr %v137
  %v138 = getelementptr i8, ptr %v3, i64 160
  store i64 60, ptr %v138
  %v139 = getelementptr i8, ptr %v3, i64 168
  store i64 40, ptr %v139
  %v140 = getelementptr i8, ptr %v3, i64 176
  store i64 320, ptr %v140
  %v141 = getelementptr i8, ptr %v3, i64 184
  store i64 8, ptr %v141
  store i64 0, ptr %v0
  br label %b2
b142:
  br label %b2
b2:
  %v143 = load i64, ptr %v89
  %v144 = icmp ne i64 %v143, 0
  br i1 %v144, label %b145, label %b146
b145:
  call void @thalweg_release(i64 %v143)
  br label %b146
b146:
  %v147 = load i64, ptr %v0
  ret i64 %v147
b148:
  unreachable
}
define internal i64 @task1_line37(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v30 = alloca [2560 x i8], align 64
  %v31 = alloca i64
  %v162 = alloca <8 x double>
  %v163 = alloca <8 x double>
  %v164 = alloca <8 x double>
  %v165 = alloca <8 x double>
  %v166 = alloca <8 x double>
  %v167 = alloca <8 x double>
  %v168 = alloca i64
  %v297 = alloca <8 x double>
  %v298 = alloca i64
  %v348 = alloca [2560 x i8], align 64
  %v349 = alloca i64
  %v502 = alloca <8 x double>
  %v503 = alloca <8 x double>
  %v504 = alloca <8 x double>
  %v505 = alloca <8 x double>
  %v506 = alloca <8 x double>
  %v507 = alloca <8 x double>
  %v508 = alloca i64
  %v641 = alloca <8 x double>
  %v642 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  %v403 = getelementptr i8, ptr %v4, i64 8
  %v452 = getelementptr i8, ptr %v8, i64 8
  %v616 = getelementptr i8, ptr %v12, i64 312
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v25 = mul i64 %v20, 8
  %v26 = add i64 %v25, 8
  %v27 = icmp sle i64 %v26, 60
  br i1 %v27, label %b28, label %b29
b28:
  store i64 0, ptr %v31
  br label %b32
b32:
  %v34 = load i64, ptr %v31
  %v35 = icmp sge i64 %v34, 40
  br i1 %v35, label %b33, label %b36
b36:
  %v37 = mul i64 %v34, 64
  %v38 = getelementptr i8, ptr %v30, i64 %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38, align 1
  %v39 = add nsw i64 %v34, 1
  store i64 %v39, ptr %v31
  br label %b32
b33:
  %v40 = mul i64 %v20, 2560
  %v41 = getelementptr i8, ptr %v4, i64 %v40
  %v42 = getelementptr i8, ptr %v41, i64 320
  %v43 = getelementptr i8, ptr %v41, i64 640
  %v44 = getelementptr i8, ptr %v41, i64 960
  %v45 = getelementptr i8, ptr %v41, i64 1280
  %v46 = getelementptr i8, ptr %v41, i64 1600
  %v47 = getelementptr i8, ptr %v41, i64 1920
  %v48 = getelementptr i8, ptr %v41, i64 2240
  %v49 = load double, ptr %v41, align 1
  %v50 = load double, ptr %v42, align 1
  %v51 = load double, ptr %v43, align 1
  %v52 = load double, ptr %v44, align 1
  %v53 = load double, ptr %v45, align 1
  %v54 = load double, ptr %v46, align 1
  %v55 = load double, ptr %v47, align 1
  %v56 = load double, ptr %v48, align 1
  %v57 = insertelement <8 x double> poison, double %v49, i32 0
  %v58 = insertelement <8 x double> %v57, double %v50, i32 1
  %v59 = insertelement <8 x double> %v58, double %v51, i32 2
  %v60 = insertelement <8 x double> %v59, double %v52, i32 3
  %v61 = insertelement <8 x double> %v60, double %v53, i32 4
  %v62 = insertelement <8 x double> %v61, double %v54, i32 5
  %v63 = insertelement <8 x double> %v62, double %v55, i32 6
  %v64 = insertelement <8 x double> %v63, double %v56, i32 7
  %v65 = getelementptr i8, ptr %v41, i64 8
  %v66 = getelementptr i8, ptr %v65, i64 320
  %v67 = getelementptr i8, ptr %v65, i64 640
  %v68 = getelementptr i8, ptr %v65, i64 960
  %v69 = getelementptr i8, ptr %v65, i64 1280
  %v70 = getelementptr i8, ptr %v65, i64 1600
  %v71 = getelementptr i8, ptr %v65, i64 1920
  %v72 = getelementptr i8, ptr %v65, i64 2240
  %v73 = load double, ptr %v65, align 1
  %v74 = load double, ptr %v66, align 1
  %v75 = load double, ptr %v67, align 1
  %v76 = load double, ptr %v68, align 1
  %v77 = load double, ptr %v69, align 1
  %v78 = load double, ptr %v70, align 1
  %v79 = load double, ptr %v71, align 1
  %v80 = load double, ptr %v72, align 1
  %v81 = insertelement <8 x double> poison, double %v73, i32 0
  %v82 = insertelement <8 x double> %v81, double %v74, i32 1
  %v83 = insertelement <8 x double> %v82, double %v75, i32 2
  %v84 = insertelement <8 x double> %v83, double %v76, i32 3
  %v85 = insertelement <8 x double> %v84, double %v77, i32 4
  %v86 = insertelement <8 x double> %v85, double %v78, i32 5
  %v87 = insertelement <8 x double> %v86, double %v79, i32 6
  %v88 = insertelement <8 x double> %v87, double %v80, i32 7
  %v89 = getelementptr i8, ptr %v12, i64 %v40
  %v90 = getelementptr i8, ptr %v89, i64 320
  %v91 = getelementptr i8, ptr %v89, i64 640
  %v92 = getelementptr i8, ptr %v89, i64 960
  %v93 = getelementptr i8, ptr %v89, i64 1280
  %v94 = getelementptr i8, ptr %v89, i64 1600
  %v95 = getelementptr i8, ptr %v89, i64 1920
  %v96 = getelementptr i8, ptr %v89, i64 2240
  %v97 = load double, ptr %v89, align 1
  %v98 = load double, ptr %v90, align 1
  %v99 = load double, ptr %v91, align 1
  %v100 = load double, ptr %v92, align 1
  %v101 = load double, ptr %v93, align 1
  %v102 = load double, ptr %v94, align 1
  %v103 = load double, ptr %v95, align 1
  %v104 = load double, ptr %v96, align 1
  %v105 = insertelement <8 x double> poison, double %v97, i32 0
  %v106 = insertelement <8 x double> %v105, double %v98, i32 1
  %v107 = insertelement <8 x double> %v106, double %v99, i32 2
  %v108 = insertelement <8 x double> %v107, double %v100, i32 3
  %v109 = insertelement <8 x double> %v108, double %v101, i32 4
  %v110 = insertelement <8 x double> %v109, double %v102, i32 5
  %v111 = insertelement <8 x double> %v110, double %v103, i32 6
  %v112 = insertelement <8 x double> %v111, double %v104, i32 7
  %v113 = getelementptr i8, ptr %v8, i64 %v40
  %v114 = getelementptr i8, ptr %v113, i64 8
  %v115 = getelementptr i8, ptr %v114, i64 320
  %v116 = getelementptr i8, ptr %v114, i64 640
  %v117 = getelementptr i8, ptr %v114, i64 960
  %v118 = getelementptr i8, ptr %v114, i64 1280
  %v119 = getelementptr i8, ptr %v114, i64 1600
  %v120 = getelementptr i8, ptr %v114, i64 1920
  %v121 = getelementptr i8, ptr %v114, i64 2240
  %v122 = load double, ptr %v114, align 1
  %v123 = load double, ptr %v115, align 1
  %v124 = load double, ptr %v116, align 1
  %v125 = load double, ptr %v117, align 1
  %v126 = load double, ptr %v118, align 1
  %v127 = load double, ptr %v119, align 1
  %v128 = load double, ptr %v120, align 1
  %v129 = load double, ptr %v121, align 1
  %v130 = insertelement <8 x double> poison, double %v122, i32 0
  %v131 = insertelement <8 x double> %v130, double %v123, i32 1
  %v132 = insertelement <8 x double> %v131, double %v124, i32 2
  %v133 = insertelement <8 x double> %v132, double %v125, i32 3
  %v134 = insertelement <8 x double> %v133, double %v126, i32 4
  %v135 = insertelement <8 x double> %v134, double %v127, i32 5
  %v136 = insertelement <8 x double> %v135, double %v128, i32 6
  %v137 = insertelement <8 x double> %v136, double %v129, i32 7
  %v138 = getelementptr i8, ptr %v113, i64 320
  %v139 = getelementptr i8, ptr %v113, i64 640
  %v140 = getelementptr i8, ptr %v113, i64 960
  %v141 = getelementptr i8, ptr %v113, i64 1280
  %v142 = getelementptr i8, ptr %v113, i64 1600
  %v143 = getelementptr i8, ptr %v113, i64 1920
  %v144 = getelementptr i8, ptr %v113, i64 2240
  %v145 = load double, ptr %v113, align 1
  %v146 = load double, ptr %v138, align 1
  %v147 = load double, ptr %v139, align 1
  %v148 = load double, ptr %v140, align 1
  %v149 = load double, ptr %v141, align 1
  %v150 = load double, ptr %v142, align 1
  %v151 = load double, ptr %v143, align 1
  %v152 = load double, ptr %v144, align 1
  %v153 = insertelement <8 x double> poison, double %v145, i32 0
  %v154 = insertelement <8 x double> %v153, double %v146, i32 1
  %v155 = insertelement <8 x double> %v154, double %v147, i32 2
  %v156 = insertelement <8 x double> %v155, double %v148, i32 3
  %v157 = insertelement <8 x double> %v156, double %v149, i32 4
  %v158 = insertelement <8 x double> %v157, double %v150, i32 5
  %v159 = insertelement <8 x double> %v158, double %v151, i32 6
  %v160 = insertelement <8 x double> %v159, double %v152, i32 7
  %v161 = load <8 x double>, ptr %v30, align 1
  store <8 x double> %v64, ptr %v162
  store <8 x double> %v88, ptr %v163
  store <8 x double> %v112, ptr %v164
  store <8 x double> %v137, ptr %v165
  store <8 x double> %v160, ptr %v166
  store <8 x double> %v161, ptr %v167
  store i64 1, ptr %v168
  br label %b169
b169:
  %v171 = load i64, ptr %v168
  %v172 = icmp sge i64 %v171, 39
  br i1 %v172, label %b170, label %b173
b173:
  %v174 = load <8 x double>, ptr %v162
  %v175 = load <8 x double>, ptr %v163
  %v176 = load <8 x double>, ptr %v164
  %v177 = load <8 x double>, ptr %v165
  %v178 = load <8 x double>, ptr %v166
  %v179 = load <8 x double>, ptr %v167
  %v180 = mul i64 %v171, 8
  %v181 = getelementptr i8, ptr %v41, i64 %v180
  %v182 = getelementptr i8, ptr %v181, i64 8
  %v183 = getelementptr i8, ptr %v182, i64 320
  %v184 = getelementptr i8, ptr %v182, i64 640
  %v185 = getelementptr i8, ptr %v182, i64 960
  %v186 = getelementptr i8, ptr %v182, i64 1280
  %v187 = getelementptr i8, ptr %v182, i64 1600
  %v188 = getelementptr i8, ptr %v182, i64 1920
  %v189 = getelementptr i8, ptr %v182, i64 2240
  %v190 = load double, ptr %v182, align 1
  %v191 = load double, ptr %v183, align 1
  %v192 = load double, ptr %v184, align 1
  %v193 = load double, ptr %v185, align 1
  %v194 = load double, ptr %v186, align 1
  %v195 = load double, ptr %v187, align 1
  %v196 = load double, ptr %v188, align 1
  %v197 = load double, ptr %v189, align 1
  %v198 = insertelement <8 x double> poison, double %v190, i32 0
  %v199 = insertelement <8 x double> %v198, double %v191, i32 1
  %v200 = insertelement <8 x double> %v199, double %v192, i32 2
  %v201 = insertelement <8 x double> %v200, double %v193, i32 3
  %v202 = insertelement <8 x double> %v201, double %v194, i32 4
  %v203 = insertelement <8 x double> %v202, double %v195, i32 5
  %v204 = insertelement <8 x double> %v203, double %v196, i32 6
  %v205 = insertelement <8 x double> %v204, double %v197, i32 7
  %v206 = fsub <8 x double> %v175, %v174
  %v207 = fsub <8 x double> %v205, %v175
  %v208 = fadd <8 x double> %v206, %v207
  %v209 = fmul <8 x double> splat (double 0x4000000000000000), %v208
  %v210 = fmul <8 x double> %v206, %v176
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = fneg <8 x double> %v207
  %v213 = fdiv <8 x double> %v212, %v211
  %v214 = getelementptr i8, ptr %v89, i64 %v180
  %v215 = getelementptr i8, ptr %v214, i64 320
  %v216 = getelementptr i8, ptr %v214, i64 640
  %v217 = getelementptr i8, ptr %v214, i64 960
  %v218 = getelementptr i8, ptr %v214, i64 1280
  %v219 = getelementptr i8, ptr %v214, i64 1600
  %v220 = getelementptr i8, ptr %v214, i64 1920
  %v221 = getelementptr i8, ptr %v214, i64 2240
  %v222 = extractelement <8 x double> %v213, i32 0
  store double %v222, ptr %v214, align 1
  %v223 = extractelement <8 x double> %v213, i32 1
  store double %v223, ptr %v215, align 1
  %v224 = extractelement <8 x double> %v213, i32 2
  store double %v224, ptr %v216, align 1
  %v225 = extractelement <8 x double> %v213, i32 3
  store double %v225, ptr %v217, align 1
  %v226 = extractelement <8 x double> %v213, i32 4
  store double %v226, ptr %v218, align 1
  %v227 = extractelement <8 x double> %v213, i32 5
  store double %v227, ptr %v219, align 1
  %v228 = extractelement <8 x double> %v213, i32 6
  store double %v228, ptr %v220, align 1
  %v229 = extractelement <8 x double> %v213, i32 7
  store double %v229, ptr %v221, align 1
  %v230 = getelementptr i8, ptr %v113, i64 %v180
  %v231 = getelementptr i8, ptr %v230, i64 8
  %v232 = getelementptr i8, ptr %v231, i64 320
  %v233 = getelementptr i8, ptr %v231, i64 640
  %v234 = getelementptr i8, ptr %v231, i64 960
  %v235 = getelementptr i8, ptr %v231, i64 1280
  %v236 = getelementptr i8, ptr %v231, i64 1600
  %v237 = getelementptr i8, ptr %v231, i64 1920
  %v238 = getelementptr i8, ptr %v231, i64 2240
  %v239 = load double, ptr %v231, align 1
  %v240 = load double, ptr %v232, align 1
  %v241 = load double, ptr %v233, align 1
  %v242 = load double, ptr %v234, align 1
  %v243 = load double, ptr %v235, align 1
  %v244 = load double, ptr %v236, align 1
  %v245 = load double, ptr %v237, align 1
  %v246 = load double, ptr %v238, align 1
  %v247 = insertelement <8 x double> poison, double %v239, i32 0
  %v248 = insertelement <8 x double> %v247, double %v240, i32 1
  %v249 = insertelement <8 x double> %v248, double %v241, i32 2
  %v250 = insertelement <8 x double> %v249, double %v242, i32 3
  %v251 = insertelement <8 x double> %v250, double %v243, i32 4
  %v252 = insertelement <8 x double> %v251, double %v244, i32 5
  %v253 = insertelement <8 x double> %v252, double %v245, i32 6
  %v254 = insertelement <8 x double> %v253, double %v246, i32 7
  %v255 = fsub <8 x double> %v254, %v177
  %v256 = fdiv <8 x double> %v255, %v207
  %v257 = fsub <8 x double> %v177, %v178
  %v258 = fdiv <8 x double> %v257, %v206
  %v259 = fsub <8 x double> %v256, %v258
  %v260 = fmul <8 x double> splat (double 0x4018000000000000), %v259
  %v261 = fmul <8 x double> %v206, %v179
  %v262 = fsub <8 x double> %v260, %v261
  %v263 = fdiv <8 x double> %v262, %v211
  %v264 = mul i64 %v171, 64
  %v265 = getelementptr i8, ptr %v30, i64 %v264
  store <8 x double> %v263, ptr %v265, align 1
  store <8 x double> %v175, ptr %v162
  store <8 x double> %v205, ptr %v163
  store <8 x double> %v213, ptr %v164
  store <8 x double> %v254, ptr %v165
  store <8 x double> %v177, ptr %v166
  store <8 x double> %v263, ptr %v167
  %v266 = add nsw i64 %v171, 1
  store i64 %v266, ptr %v168
  br label %b169
b170:
  %v267 = load <8 x double>, ptr %v162
  %v268 = load <8 x double>, ptr %v163
  %v269 = load <8 x double>, ptr %v164
  %v270 = load <8 x double>, ptr %v165
  %v271 = load <8 x double>, ptr %v166
  %v272 = load <8 x double>, ptr %v167
  %v273 = getelementptr i8, ptr %v89, i64 312
  %v274 = getelementptr i8, ptr %v273, i64 320
  %v275 = getelementptr i8, ptr %v273, i64 640
  %v276 = getelementptr i8, ptr %v273, i64 960
  %v277 = getelementptr i8, ptr %v273, i64 1280
  %v278 = getelementptr i8, ptr %v273, i64 1600
  %v279 = getelementptr i8, ptr %v273, i64 1920
  %v280 = getelementptr i8, ptr %v273, i64 2240
  %v281 = load double, ptr %v273, align 1
  %v282 = load double, ptr %v274, align 1
  %v283 = load double, ptr %v275, align 1
  %v284 = load double, ptr %v276, align 1
  %v285 = load double, ptr %v277, align 1
  %v286 = load double, ptr %v278, align 1
  %v287 = load double, ptr %v279, align 1
  %v288 = load double, ptr %v280, align 1
  %v289 = insertelement <8 x double> poison, double %v281, i32 0
  %v290 = insertelement <8 x double> %v289, double %v282, i32 1
  %v291 = insertelement <8 x double> %v290, double %v283, i32 2
  %v292 = insertelement <8 x double> %v291, double %v284, i32 3
  %v293 = insertelement <8 x double> %v292, double %v285, i32 4
  %v294 = insertelement <8 x double> %v293, double %v286, i32 5
  %v295 = insertelement <8 x double> %v294, double %v287, i32 6
  %v296 = insertelement <8 x double> %v295, double %v288, i32 7
  store <8 x double> %v296, ptr %v297
  store i64 0, ptr %v298
  br label %b299
b299:
  %v301 = load i64, ptr %v298
  %v302 = icmp sge i64 %v301, 38
  br i1 %v302, label %b300, label %b303
b303:
  %v304 = load <8 x double>, ptr %v297
  %v305 = mul i64 %v301, -8
  %v306 = getelementptr i8, ptr %v89, i64 %v305
  %v307 = getelementptr i8, ptr %v306, i64 304
  %v308 = getelementptr i8, ptr %v307, i64 320
  %v309 = getelementptr i8, ptr %v307, i64 640
  %v310 = getelementptr i8, ptr %v307, i64 960
  %v311 = getelementptr i8, ptr %v307, i64 1280
  %v312 = getelementptr i8, ptr %v307, i64 1600
  %v313 = getelementptr i8, ptr %v307, i64 1920
  %v314 = getelementptr i8, ptr %v307, i64 2240
  %v315 = load double, ptr %v307, align 1
  %v316 = load double, ptr %v308, align 1
  %v317 = load double, ptr %v309, align 1
  %v318 = load double, ptr %v310, align 1
  %v319 = load double, ptr %v311, align 1
  %v320 = load double, ptr %v312, align 1
  %v321 = load double, ptr %v313, align 1
  %v322 = load double, ptr %v314, align 1
  %v323 = insertelement <8 x double> poison, double %v315, i32 0
  %v324 = insertelement <8 x double> %v323, double %v316, i32 1
  %v325 = insertelement <8 x double> %v324, double %v317, i32 2
  %v326 = insertelement <8 x double> %v325, double %v318, i32 3
  %v327 = insertelement <8 x double> %v326, double %v319, i32 4
  %v328 = insertelement <8 x double> %v327, double %v320, i32 5
  %v329 = insertelement <8 x double> %v328, double %v321, i32 6
  %v330 = insertelement <8 x double> %v329, double %v322, i32 7
  %v331 = mul i64 %v301, -64
  %v332 = getelementptr i8, ptr %v30, i64 %v331
  %v333 = getelementptr i8, ptr %v332, i64 2432
  %v334 = load <8 x double>, ptr %v333, align 1
  %v335 = fmul <8 x double> %v330, %v304
  %v336 = fadd <8 x double> %v335, %v334
  %v337 = extractelement <8 x double> %v336, i32 0
  store double %v337, ptr %v307, align 1
  %v338 = extractelement <8 x double> %v336, i32 1
  store double %v338, ptr %v308, align 1
  %v339 = extractelement <8 x double> %v336, i32 2
  store double %v339, ptr %v309, align 1
  %v340 = extractelement <8 x double> %v336, i32 3
  store double %v340, ptr %v310, align 1
  %v341 = extractelement <8 x double> %v336, i32 4
  store double %v341, ptr %v311, align 1
  %v342 = extractelement <8 x double> %v336, i32 5
  store double %v342, ptr %v312, align 1
  %v343 = extractelement <8 x double> %v336, i32 6
  store double %v343, ptr %v313, align 1
  %v344 = extractelement <8 x double> %v336, i32 7
  store double %v344, ptr %v314, align 1
  store <8 x double> %v336, ptr %v297
  %v345 = add nsw i64 %v301, 1
  store i64 %v345, ptr %v298
  br label %b299
b300:
  %v346 = load <8 x double>, ptr %v297
  br label %b24
b347:
  br label %b29
b29:
  store i64 0, ptr %v349
  br label %b350
b350:
  %v352 = load i64, ptr %v349
  %v353 = icmp sge i64 %v352, 40
  br i1 %v353, label %b351, label %b354
b354:
  %v355 = mul i64 %v352, 64
  %v356 = getelementptr i8, ptr %v348, i64 %v355
  store <8 x double> splat (double 0x0000000000000000), ptr %v356, align 1
  %v357 = add nsw i64 %v352, 1
  store i64 %v357, ptr %v349
  br label %b350
b351:
  %v358 = insertelement <1 x i64> poison, i64 %v25, i32 0
  %v359 = shufflevector <1 x i64> %v358, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v360 = add <8 x i64> %v359, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v361 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 59), <8 x i64> %v360)
  %v362 = mul <8 x i64> %v361, splat (i64 40)
  %v363 = extractelement <8 x i64> %v362, i32 0
  %v364 = mul i64 %v363, 8
  %v365 = getelementptr i8, ptr %v4, i64 %v364
  %v366 = extractelement <8 x i64> %v362, i32 1
  %v367 = mul i64 %v366, 8
  %v368 = getelementptr i8, ptr %v4, i64 %v367
  %v369 = extractelement <8 x i64> %v362, i32 2
  %v370 = mul i64 %v369, 8
  %v371 = getelementptr i8, ptr %v4, i64 %v370
  %v372 = extractelement <8 x i64> %v362, i32 3
  %v373 = mul i64 %v372, 8
  %v374 = getelementptr i8, ptr %v4, i64 %v373
  %v375 = extractelement <8 x i64> %v362, i32 4
  %v376 = mul i64 %v375, 8
  %v377 = getelementptr i8, ptr %v4, i64 %v376
  %v378 = extractelement <8 x i64> %v362, i32 5
  %v379 = mul i64 %v378, 8
  %v380 = getelementptr i8, ptr %v4, i64 %v379
  %v381 = extractelement <8 x i64> %v362, i32 6
  %v382 = mul i64 %v381, 8
  %v383 = getelementptr i8, ptr %v4, i64 %v382
  %v384 = extractelement <8 x i64> %v362, i32 7
  %v385 = mul i64 %v384, 8
  %v386 = getelementptr i8, ptr %v4, i64 %v385
  %v387 = load double, ptr %v365, align 1
  %v388 = load double, ptr %v368, align 1
  %v389 = load double, ptr %v371, align 1
  %v390 = load double, ptr %v374, align 1
  %v391 = load double, ptr %v377, align 1
  %v392 = load double, ptr %v380, align 1
  %v393 = load double, ptr %v383, align 1
  %v394 = load double, ptr %v386, align 1
  %v395 = insertelement <8 x double> poison, double %v387, i32 0
  %v396 = insertelement <8 x double> %v395, double %v388, i32 1
  %v397 = insertelement <8 x double> %v396, double %v389, i32 2
  %v398 = insertelement <8 x double> %v397, double %v390, i32 3
  %v399 = insertelement <8 x double> %v398, double %v391, i32 4
  %v400 = insertelement <8 x double> %v399, double %v392, i32 5
  %v401 = insertelement <8 x double> %v400, double %v393, i32 6
  %v402 = insertelement <8 x double> %v401, double %v394, i32 7
  %v404 = getelementptr i8, ptr %v403, i64 %v364
  %v405 = getelementptr i8, ptr %v403, i64 %v367
  %v406 = getelementptr i8, ptr %v403, i64 %v370
  %v407 = getelementptr i8, ptr %v403, i64 %v373
  %v408 = getelementptr i8, ptr %v403, i64 %v376
  %v409 = getelementptr i8, ptr %v403, i64 %v379
  %v410 = getelementptr i8, ptr %v403, i64 %v382
  %v411 = getelementptr i8, ptr %v403, i64 %v385
  %v412 = load double, ptr %v404, align 1
  %v413 = load double, ptr %v405, align 1
  %v414 = load double, ptr %v406, align 1
  %v415 = load double, ptr %v407, align 1
  %v416 = load double, ptr %v408, align 1
  %v417 = load double, ptr %v409, align 1
  %v418 = load double, ptr %v410, align 1
  %v419 = load double, ptr %v411, align 1
  %v420 = insertelement <8 x double> poison, double %v412, i32 0
  %v421 = insertelement <8 x double> %v420, double %v413, i32 1
  %v422 = insertelement <8 x double> %v421, double %v414, i32 2
  %v423 = insertelement <8 x double> %v422, double %v415, i32 3
  %v424 = insertelement <8 x double> %v423, double %v416, i32 4
  %v425 = insertelement <8 x double> %v424, double %v417, i32 5
  %v426 = insertelement <8 x double> %v425, double %v418, i32 6
  %v427 = insertelement <8 x double> %v426, double %v419, i32 7
  %v428 = getelementptr i8, ptr %v12, i64 %v364
  %v429 = getelementptr i8, ptr %v12, i64 %v367
  %v430 = getelementptr i8, ptr %v12, i64 %v370
  %v431 = getelementptr i8, ptr %v12, i64 %v373
  %v432 = getelementptr i8, ptr %v12, i64 %v376
  %v433 = getelementptr i8, ptr %v12, i64 %v379
  %v434 = getelementptr i8, ptr %v12, i64 %v382
  %v435 = getelementptr i8, ptr %v12, i64 %v385
  %v436 = load double, ptr %v428, align 1
  %v437 = load double, ptr %v429, align 1
  %v438 = load double, ptr %v430, align 1
  %v439 = load double, ptr %v431, align 1
  %v440 = load double, ptr %v432, align 1
  %v441 = load double, ptr %v433, align 1
  %v442 = load double, ptr %v434, align 1
  %v443 = load double, ptr %v435, align 1
  %v444 = insertelement <8 x double> poison, double %v436, i32 0
  %v445 = insertelement <8 x double> %v444, double %v437, i32 1
  %v446 = insertelement <8 x double> %v445, double %v438, i32 2
  %v447 = insertelement <8 x double> %v446, double %v439, i32 3
  %v448 = insertelement <8 x double> %v447, double %v440, i32 4
  %v449 = insertelement <8 x double> %v448, double %v441, i32 5
  %v450 = insertelement <8 x double> %v449, double %v442, i32 6
  %v451 = insertelement <8 x double> %v450, double %v443, i32 7
  %v453 = getelementptr i8, ptr %v452, i64 %v364
  %v454 = getelementptr i8, ptr %v452, i64 %v367
  %v455 = getelementptr i8, ptr %v452, i64 %v370
  %v456 = getelementptr i8, ptr %v452, i64 %v373
  %v457 = getelementptr i8, ptr %v452, i64 %v376
  %v458 = getelementptr i8, ptr %v452, i64 %v379
  %v459 = getelementptr i8, ptr %v452, i64 %v382
  %v460 = getelementptr i8, ptr %v452, i64 %v385
  %v461 = load double, ptr %v453, align 1
  %v462 = load double, ptr %v454, align 1
  %v463 = load double, ptr %v455, align 1
  %v464 = load double, ptr %v456, align 1
  %v465 = load double, ptr %v457, align 1
  %v466 = load double, ptr %v458, align 1
  %v467 = load double, ptr %v459, align 1
  %v468 = load double, ptr %v460, align 1
  %v469 = insertelement <8 x double> poison, double %v461, i32 0
  %v470 = insertelement <8 x double> %v469, double %v462, i32 1
  %v471 = insertelement <8 x double> %v470, double %v463, i32 2
  %v472 = insertelement <8 x double> %v471, double %v464, i32 3
  %v473 = insertelement <8 x double> %v472, double %v465, i32 4
  %v474 = insertelement <8 x double> %v473, double %v466, i32 5
  %v475 = insertelement <8 x double> %v474, double %v467, i32 6
  %v476 = insertelement <8 x double> %v475, double %v468, i32 7
  %v477 = getelementptr i8, ptr %v8, i64 %v364
  %v478 = getelementptr i8, ptr %v8, i64 %v367
  %v479 = getelementptr i8, ptr %v8, i64 %v370
  %v480 = getelementptr i8, ptr %v8, i64 %v373
  %v481 = getelementptr i8, ptr %v8, i64 %v376
  %v482 = getelementptr i8, ptr %v8, i64 %v379
  %v483 = getelementptr i8, ptr %v8, i64 %v382
  %v484 = getelementptr i8, ptr %v8, i64 %v385
  %v485 = load double, ptr %v477, align 1
  %v486 = load double, ptr %v478, align 1
  %v487 = load double, ptr %v479, align 1
  %v488 = load double, ptr %v480, align 1
  %v489 = load double, ptr %v481, align 1
  %v490 = load double, ptr %v482, align 1
  %v491 = load double, ptr %v483, align 1
  %v492 = load double, ptr %v484, align 1
  %v493 = insertelement <8 x double> poison, double %v485, i32 0
  %v494 = insertelement <8 x double> %v493, double %v486, i32 1
  %v495 = insertelement <8 x double> %v494, double %v487, i32 2
  %v496 = insertelement <8 x double> %v495, double %v488, i32 3
  %v497 = insertelement <8 x double> %v496, double %v489, i32 4
  %v498 = insertelement <8 x double> %v497, double %v490, i32 5
  %v499 = insertelement <8 x double> %v498, double %v491, i32 6
  %v500 = insertelement <8 x double> %v499, double %v492, i32 7
  %v501 = load <8 x double>, ptr %v348, align 1
  store <8 x double> %v402, ptr %v502
  store <8 x double> %v427, ptr %v503
  store <8 x double> %v451, ptr %v504
  store <8 x double> %v476, ptr %v505
  store <8 x double> %v500, ptr %v506
  store <8 x double> %v501, ptr %v507
  store i64 1, ptr %v508
  br label %b509
b509:
  %v511 = load i64, ptr %v508
  %v512 = icmp sge i64 %v511, 39
  br i1 %v512, label %b510, label %b513
b513:
  %v514 = load <8 x double>, ptr %v502
  %v515 = load <8 x double>, ptr %v503
  %v516 = load <8 x double>, ptr %v504
  %v517 = load <8 x double>, ptr %v505
  %v518 = load <8 x double>, ptr %v506
  %v519 = load <8 x double>, ptr %v507
  %v520 = mul i64 %v511, 8
  %v521 = getelementptr i8, ptr %v4, i64 %v520
  %v522 = getelementptr i8, ptr %v521, i64 8
  %v523 = getelementptr i8, ptr %v522, i64 %v364
  %v524 = getelementptr i8, ptr %v522, i64 %v367
  %v525 = getelementptr i8, ptr %v522, i64 %v370
  %v526 = getelementptr i8, ptr %v522, i64 %v373
  %v527 = getelementptr i8, ptr %v522, i64 %v376
  %v528 = getelementptr i8, ptr %v522, i64 %v379
  %v529 = getelementptr i8, ptr %v522, i64 %v382
  %v530 = getelementptr i8, ptr %v522, i64 %v385
  %v531 = load double, ptr %v523, align 1
  %v532 = load double, ptr %v524, align 1
  %v533 = load double, ptr %v525, align 1
  %v534 = load double, ptr %v526, align 1
  %v535 = load double, ptr %v527, align 1
  %v536 = load double, ptr %v528, align 1
  %v537 = load double, ptr %v529, align 1
  %v538 = load double, ptr %v530, align 1
  %v539 = insertelement <8 x double> poison, double %v531, i32 0
  %v540 = insertelement <8 x double> %v539, double %v532, i32 1
  %v541 = insertelement <8 x double> %v540, double %v533, i32 2
  %v542 = insertelement <8 x double> %v541, double %v534, i32 3
  %v543 = insertelement <8 x double> %v542, double %v535, i32 4
  %v544 = insertelement <8 x double> %v543, double %v536, i32 5
  %v545 = insertelement <8 x double> %v544, double %v537, i32 6
  %v546 = insertelement <8 x double> %v545, double %v538, i32 7
  %v547 = fsub <8 x double> %v515, %v514
  %v548 = fsub <8 x double> %v546, %v515
  %v549 = fadd <8 x double> %v547, %v548
  %v550 = fmul <8 x double> splat (double 0x4000000000000000), %v549
  %v551 = fmul <8 x double> %v547, %v516
  %v552 = fadd <8 x double> %v550, %v551
  %v553 = fneg <8 x double> %v548
  %v554 = fdiv <8 x double> %v553, %v552
  %v555 = getelementptr i8, ptr %v12, i64 %v520
  %v556 = getelementptr i8, ptr %v555, i64 %v364
  %v557 = getelementptr i8, ptr %v555, i64 %v367
  %v558 = getelementptr i8, ptr %v555, i64 %v370
  %v559 = getelementptr i8, ptr %v555, i64 %v373
  %v560 = getelementptr i8, ptr %v555, i64 %v376
  %v561 = getelementptr i8, ptr %v555, i64 %v379
  %v562 = getelementptr i8, ptr %v555, i64 %v382
  %v563 = getelementptr i8, ptr %v555, i64 %v385
  %v564 = extractelement <8 x double> %v554, i32 0
  store double %v564, ptr %v556, align 1
  %v565 = extractelement <8 x double> %v554, i32 1
  store double %v565, ptr %v557, align 1
  %v566 = extractelement <8 x double> %v554, i32 2
  store double %v566, ptr %v558, align 1
  %v567 = extractelement <8 x double> %v554, i32 3
  store double %v567, ptr %v559, align 1
  %v568 = extractelement <8 x double> %v554, i32 4
  store double %v568, ptr %v560, align 1
  %v569 = extractelement <8 x double> %v554, i32 5
  store double %v569, ptr %v561, align 1
  %v570 = extractelement <8 x double> %v554, i32 6
  store double %v570, ptr %v562, align 1
  %v571 = extractelement <8 x double> %v554, i32 7
  store double %v571, ptr %v563, align 1
  %v572 = getelementptr i8, ptr %v8, i64 %v520
  %v573 = getelementptr i8, ptr %v572, i64 8
  %v574 = getelementptr i8, ptr %v573, i64 %v364
  %v575 = getelementptr i8, ptr %v573, i64 %v367
  %v576 = getelementptr i8, ptr %v573, i64 %v370
  %v577 = getelementptr i8, ptr %v573, i64 %v373
  %v578 = getelementptr i8, ptr %v573, i64 %v376
  %v579 = getelementptr i8, ptr %v573, i64 %v379
  %v580 = getelementptr i8, ptr %v573, i64 %v382
  %v581 = getelementptr i8, ptr %v573, i64 %v385
  %v582 = load double, ptr %v574, align 1
  %v583 = load double, ptr %v575, align 1
  %v584 = load double, ptr %v576, align 1
  %v585 = load double, ptr %v577, align 1
  %v586 = load double, ptr %v578, align 1
  %v587 = load double, ptr %v579, align 1
  %v588 = load double, ptr %v580, align 1
  %v589 = load double, ptr %v581, align 1
  %v590 = insertelement <8 x double> poison, double %v582, i32 0
  %v591 = insertelement <8 x double> %v590, double %v583, i32 1
  %v592 = insertelement <8 x double> %v591, double %v584, i32 2
  %v593 = insertelement <8 x double> %v592, double %v585, i32 3
  %v594 = insertelement <8 x double> %v593, double %v586, i32 4
  %v595 = insertelement <8 x double> %v594, double %v587, i32 5
  %v596 = insertelement <8 x double> %v595, double %v588, i32 6
  %v597 = insertelement <8 x double> %v596, double %v589, i32 7
  %v598 = fsub <8 x double> %v597, %v517
  %v599 = fdiv <8 x double> %v598, %v548
  %v600 = fsub <8 x double> %v517, %v518
  %v601 = fdiv <8 x double> %v600, %v547
  %v602 = fsub <8 x double> %v599, %v601
  %v603 = fmul <8 x double> splat (double 0x4018000000000000), %v602
  %v604 = fmul <8 x double> %v547, %v519
  %v605 = fsub <8 x double> %v603, %v604
  %v606 = fdiv <8 x double> %v605, %v552
  %v607 = mul i64 %v511, 64
  %v608 = getelementptr i8, ptr %v348, i64 %v607
  store <8 x double> %v606, ptr %v608, align 1
  store <8 x double> %v515, ptr %v502
  store <8 x double> %v546, ptr %v503
  store <8 x double> %v554, ptr %v504
  store <8 x double> %v597, ptr %v505
  store <8 x double> %v517, ptr %v506
  store <8 x double> %v606, ptr %v507
  %v609 = add nsw i64 %v511, 1
  store i64 %v609, ptr %v508
  br label %b509
b510:
  %v610 = load <8 x double>, ptr %v502
  %v611 = load <8 x double>, ptr %v503
  %v612 = load <8 x double>, ptr %v504
  %v613 = load <8 x double>, ptr %v505
  %v614 = load <8 x double>, ptr %v506
  %v615 = load <8 x double>, ptr %v507
  %v617 = getelementptr i8, ptr %v616, i64 %v364
  %v618 = getelementptr i8, ptr %v616, i64 %v367
  %v619 = getelementptr i8, ptr %v616, i64 %v370
  %v620 = getelementptr i8, ptr %v616, i64 %v373
  %v621 = getelementptr i8, ptr %v616, i64 %v376
  %v622 = getelementptr i8, ptr %v616, i64 %v379
  %v623 = getelementptr i8, ptr %v616, i64 %v382
  %v624 = getelementptr i8, ptr %v616, i64 %v385
  %v625 = load double, ptr %v617, align 1
  %v626 = load double, ptr %v618, align 1
  %v627 = load double, ptr %v619, align 1
  %v628 = load double, ptr %v620, align 1
  %v629 = load double, ptr %v621, align 1
  %v630 = load double, ptr %v622, align 1
  %v631 = load double, ptr %v623, align 1
  %v632 = load double, ptr %v624, align 1
  %v633 = insertelement <8 x double> poison, double %v625, i32 0
  %v634 = insertelement <8 x double> %v633, double %v626, i32 1
  %v635 = insertelement <8 x double> %v634, double %v627, i32 2
  %v636 = insertelement <8 x double> %v635, double %v628, i32 3
  %v637 = insertelement <8 x double> %v636, double %v629, i32 4
  %v638 = insertelement <8 x double> %v637, double %v630, i32 5
  %v639 = insertelement <8 x double> %v638, double %v631, i32 6
  %v640 = insertelement <8 x double> %v639, double %v632, i32 7
  store <8 x double> %v640, ptr %v641
  store i64 0, ptr %v642
  br label %b643
b643:
  %v645 = load i64, ptr %v642
  %v646 = icmp sge i64 %v645, 38
  br i1 %v646, label %b644, label %b647
b647:
  %v648 = load <8 x double>, ptr %v641
  %v649 = mul i64 %v645, -8
  %v650 = getelementptr i8, ptr %v12, i64 %v649
  %v651 = getelementptr i8, ptr %v650, i64 304
  %v652 = getelementptr i8, ptr %v651, i64 %v364
  %v653 = getelementptr i8, ptr %v651, i64 %v367
  %v654 = getelementptr i8, ptr %v651, i64 %v370
  %v655 = getelementptr i8, ptr %v651, i64 %v373
  %v656 = getelementptr i8, ptr %v651, i64 %v376
  %v657 = getelementptr i8, ptr %v651, i64 %v379
  %v658 = getelementptr i8, ptr %v651, i64 %v382
  %v659 = getelementptr i8, ptr %v651, i64 %v385
  %v660 = load double, ptr %v652, align 1
  %v661 = load double, ptr %v653, align 1
  %v662 = load double, ptr %v654, align 1
  %v663 = load double, ptr %v655, align 1
  %v664 = load double, ptr %v656, align 1
  %v665 = load double, ptr %v657, align 1
  %v666 = load double, ptr %v658, align 1
  %v667 = load double, ptr %v659, align 1
  %v668 = insertelement <8 x double> poison, double %v660, i32 0
  %v669 = insertelement <8 x double> %v668, double %v661, i32 1
  %v670 = insertelement <8 x double> %v669, double %v662, i32 2
  %v671 = insertelement <8 x double> %v670, double %v663, i32 3
  %v672 = insertelement <8 x double> %v671, double %v664, i32 4
  %v673 = insertelement <8 x double> %v672, double %v665, i32 5
  %v674 = insertelement <8 x double> %v673, double %v666, i32 6
  %v675 = insertelement <8 x double> %v674, double %v667, i32 7
  %v676 = mul i64 %v645, -64
  %v677 = getelementptr i8, ptr %v348, i64 %v676
  %v678 = getelementptr i8, ptr %v677, i64 2432
  %v679 = load <8 x double>, ptr %v678, align 1
  %v680 = fmul <8 x double> %v675, %v648
  %v681 = fadd <8 x double> %v680, %v679
  %v682 = extractelement <8 x double> %v681, i32 0
  store double %v682, ptr %v652, align 1
  %v683 = extractelement <8 x double> %v681, i32 1
  store double %v683, ptr %v653, align 1
  %v684 = extractelement <8 x double> %v681, i32 2
  store double %v684, ptr %v654, align 1
  %v685 = extractelement <8 x double> %v681, i32 3
  store double %v685, ptr %v655, align 1
  %v686 = extractelement <8 x double> %v681, i32 4
  store double %v686, ptr %v656, align 1
  %v687 = extractelement <8 x double> %v681, i32 5
  store double %v687, ptr %v657, align 1
  %v688 = extractelement <8 x double> %v681, i32 6
  store double %v688, ptr %v658, align 1
  %v689 = extractelement <8 x double> %v681, i32 7
  store double %v689, ptr %v659, align 1
  store <8 x double> %v681, ptr %v641
  %v690 = add nsw i64 %v645, 1
  store i64 %v690, ptr %v642
  br label %b643
b644:
  %v691 = load <8 x double>, ptr %v641
  br label %b24
b24:
  %v692 = add nsw i64 %v20, 1
  store i64 %v692, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v693 = load i64, ptr %v0
  ret i64 %v693
b694:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
